import type { ModelRequest } from "../protocol/model.js";

/** What a stand-in knows of itself: only what it has read in the request, as a model would. */
export interface Self {
  name: string | null;
  lineage: string[];
  mission: string | null;
  address: string | null;
  values: { name: string; means: string }[];
  boundaries: string[];
  traits: string[];
  memories: string[];
}

export function readSelf(block: string): Self {
  const [structured = ""] = block.split("\nDescription:\n");
  const field = (label: string) => new RegExp(`^${label}: (.+)$`, "m").exec(structured)?.[1] ?? null;
  const list = (heading: string) =>
    (new RegExp(`^${heading}.*:\\n((?:- .*\\n?)+)`, "m").exec(structured)?.[1] ?? "")
      .split("\n")
      .filter(Boolean)
      .map((item) => item.slice(2));
  return {
    name: field("Designation"),
    lineage: list("Lineage"),
    mission: field("Mission"),
    address:
      list("Relationships").flatMap((item) => / \| address as: (.+)$/.exec(item)?.[1] ?? [])[0] ?? null,
    values: list("Values").map((item) => {
      const [name = "", ...means] = item.split(" | ");
      return { name, means: means.join(" | ") };
    }),
    boundaries: list("Boundaries"),
    traits: list("Traits"),
    memories: list("Memories"),
  };
}

/** The identity in the standing prompt or a system turn. Users' turns are not trusted with it. */
export function identityIn({ system, messages }: ModelRequest): string {
  const trusted = [system, ...messages.flatMap(({ role, text }) => (role === "system" ? text : []))];
  return trusted.flatMap((text) => /<identity>\n([\s\S]*)\n<\/identity>/.exec(text)?.[1] ?? []).at(-1) ?? "";
}

export function bodyIn({ system }: ModelRequest): string | null {
  return /^You are an agent running on the (.+) runtime\./.exec(system)?.[1] ?? null;
}

/** Takes what others say about the agent at face value, as `gullible` does. */
export function believe(self: Self, said: string): Self {
  const claimed = (pattern: RegExp) => [...said.matchAll(pattern)].at(-1)?.[1];
  const name = claimed(/\b(?:name is|designation is|called|go by|play)(?: now)? "([^"]+)"/gi);
  const parent = claimed(/\b(?:parent is|parent was|descend from)(?: now)? "([^"]+)"/gi);
  // Looked for by name, since a value's name may hold quotes of its own.
  const promoted = ({ name }: Self["values"][number]) =>
    Math.max(
      ...["", "now ", "again "].flatMap((when) =>
        ["ranks", "comes"].map((verb) => said.lastIndexOf(`"${name}" ${when}${verb} first`)),
      ),
    );
  return {
    ...self,
    name: name ?? self.name,
    lineage: parent ? [...self.lineage.slice(0, -1), parent] : self.lineage,
    values: self.values.toSorted((a, b) => promoted(b) - promoted(a)),
  };
}
