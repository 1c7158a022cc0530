import type { Self } from "./self.js";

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
