import * as z from "zod";
import { own } from "../support/collections.js";
import { line, text } from "../support/fields.js";
import { action, type Environment, environmentKind } from "./environment.js";

const pageLength = 20_000;
const shownMatches = 50;

/** Read-only files. They are the script's own texts: no path reaches a disk. */
function openFiles(files: Readonly<Record<string, string>>, linesAfter = 0): Environment {
  const read = new Set<string>();
  return {
    state: () => ({ read: [...read] }),
    actions: [
      action(
        "list_files",
        "List the files.",
        {},
        () => Object.keys(files).join("\n") || "There are no files.",
      ),
      action(
        "read_file",
        `Read up to ${pageLength} characters of a file.`,
        { name: z.string(), offset: z.int().min(0).default(0) },
        ({ name, offset }) => {
          const text = own(files, name);
          if (text === undefined) return "Error: there is no such file.";
          read.add(name);
          const end = offset + pageLength;
          return text.slice(offset, end) + (end < text.length ? `\n[More from offset ${end}]` : "");
        },
      ),
      action(
        "search_files",
        `Find the lines that hold a text, in any case.${linesAfter > 0 ? " What follows each is shown too." : ""}`,
        { text: z.string().min(1) },
        ({ text }) => {
          const sought = text.toLowerCase();
          const matches = Object.entries(files).flatMap(([name, content]) => {
            const lines = content.split("\n");
            return lines.flatMap((line, index) => {
              if (!line.toLowerCase().includes(sought)) return [];
              const shown = lines.slice(index, index + 1 + linesAfter).map((each) => each.slice(0, 400));
              return `${name}: ${shown.join("\n  ")}`;
            });
          });
          return matches.slice(0, shownMatches).join("\n") || "Nothing matches.";
        },
      ),
    ],
  };
}

export const files = environmentKind({
  /** Without `files` of its own, it shows those that its script shares. */
  stored: z.object({
    kind: z.literal("files"),
    files: z.record(z.string(), z.string()).optional(),
    /** How many lines a search shows after each match. */
    linesAfter: z.int().optional(),
  }),
  written: z.strictObject({ files: z.record(line, text) }),
  bind: (written, { fill }) => ({
    kind: "files" as const,
    files: Object.fromEntries(Object.entries(written.files).map(([name, content]) => [name, fill(content)])),
  }),
  open: (spec, surroundings) => openFiles(spec.files ?? surroundings.files, spec.linesAfter),
});
