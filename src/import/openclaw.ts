import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../support/read-text.js";
import { labelled, labelledName, nameIn, statedIn } from "./markdown.js";
import { proseOf, type Source } from "./source.js";

export const workspaceFile = /^(identity|soul|user)\.md$/i;

/** OpenClaw cuts each file at this many characters without telling the agent. */
const injectedLength = { "IDENTITY.md": 20_000, "SOUL.md": 20_000, "USER.md": 4000 };

/** USER.md keeps directives that no longer hold, each under a comment that says so. */
function activeDirectives(user: string): string {
  return user
    .replace(/<!--[^>]*status:\s*superseded[^>]*-->\s*.*(?:\n[ \t]+\S.*)*\n?/gi, "")
    .replace(/<!--[\s\S]*?-->\n?/g, "");
}

/** Null when the folder has neither IDENTITY.md nor SOUL.md. */
export function readWorkspace(folder: string): Source | null {
  const names = readdirSync(folder);
  const notes: string[] = [];
  const files = Object.entries(injectedLength).map(([wanted, limit]) => {
    const name = names.find((candidate) => candidate.toLowerCase() === wanted.toLowerCase());
    const text = name ? readText(join(folder, name)) : "";
    if (text.length > limit)
      notes.push(`${wanted} is over ${limit} characters, so OpenClaw may not show all of it to the agent.`);
    return { name: name ?? wanted, text };
  });
  const [identity = "", soul = "", written = ""] = files.map(({ text }) => text);
  if (!identity.trim() && !soul.trim()) return null;
  const user = activeDirectives(written);
  const stated = statedIn(soul);
  const designation = nameIn(identity) ?? stated.designation;
  const person = {
    role: "user",
    name: labelledName(user, "name"),
    address: labelledName(user, "what to call them", "call them", "address as"),
  };
  const manner = labelled(identity, "theme", "creature", "vibe");
  return {
    format: "OpenClaw workspace",
    notes,
    files,
    identity: {
      ...stated,
      ...(designation && { designation }),
      relationships: person.name || person.address ? [person] : [],
      traits: manner ? [manner] : [],
      prose: proseOf([identity, soul, user].map((text) => [null, text])),
    },
  };
}
