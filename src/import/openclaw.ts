import { readdirSync } from "node:fs";
import { join } from "node:path";
import { kindOf } from "../plan/locate.js";
import { withoutComments } from "../support/markdown.js";
import { readText } from "../support/read-text.js";
import { proseOf, type Source, textOf } from "./source.js";

export const workspaceFile = /^(identity|soul|user)\.md$/i;

/** OpenClaw cuts each file at this many characters without telling the agent. */
const injectedLength = (name: string) => (/^user/i.test(name) ? 4000 : 20_000);

/** USER.md keeps directives that no longer hold, each under a comment that says so. Every line keeps its number. */
function activeDirectives(user: string): string {
  const rows = user.split("\n");
  const bare = withoutComments(user).split("\n");
  let state: "kept" | "due" | "dropping" = "kept";
  return bare
    .map((row, index) => {
      const written = rows[index] ?? "";
      if (row !== written && /status:\s{0,9}superseded/i.test(written)) state = "due";
      if (state === "dropping" && !/^[ \t]+\S/.test(row)) state = "kept";
      if (state === "due" && row.trim() !== "") state = "dropping";
      return state === "kept" ? row : "";
    })
    .join("\n");
}

/** Null when the folder has neither IDENTITY.md nor SOUL.md. `isNamed` says that the user gave the folder itself. */
export function readWorkspace(folder: string, isNamed: boolean): Source | null {
  const names = readdirSync(folder);
  const read = (wanted: string) => {
    const name = names.find(
      (one) => one.toLowerCase() === wanted.toLowerCase() && kindOf(join(folder, one)) === "file",
    );
    return { name: name ?? wanted, text: name ? readText(join(folder, name)).normalize("NFC") : "" };
  };
  const [identity, soul] = [read("IDENTITY.md"), read("SOUL.md")];
  if (!identity.text.trim() && !soul.text.trim()) return null;
  const [written, agents, tools, memory] = [
    read("USER.md"),
    read("AGENTS.md"),
    read("TOOLS.md"),
    read("MEMORY.md"),
  ];
  const all = [identity, soul, written, agents, tools, memory].filter(({ text }) => text.trim() !== "");
  const user = { ...written, text: activeDirectives(written.text) };
  const rows = written.text.split("\n");
  const directives = user.text.split("\n").filter((row, index) => row.trim() !== "" || row === rows[index]);
  return {
    format: "OpenClaw workspace",
    notes: all
      .filter(({ name, text }) => text.length > injectedLength(name))
      .map(
        ({ name }) =>
          `${name} is over ${injectedLength(name)} characters, so OpenClaw may not show all of it to the agent.`,
      ),
    // A checkup looks for every line of the prose in every prompt, and the other files do not always go there whole.
    prose: proseOf([identity.text, soul.text, directives.join("\n")].map((text) => [null, text])),
    files: [identity, soul, written],
    texts: [
      textOf(identity, "identity"),
      textOf(soul, "identity"),
      textOf(agents, "rules"),
      ...[user, tools, memory].map((file) => textOf(file, "notes")),
    ],
    user: [textOf(user, "notes")],
    ...((isNamed || all.length > 1) && { workspace: folder }),
  };
}
