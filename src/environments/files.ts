import * as z from "zod";
import { own } from "../support/collections.js";
import { action, type Environment, unattended } from "./environment.js";

const pageLength = 20_000;
const shownMatches = 50;

/** Read-only files. They are the script's own texts: no path reaches a disk. */
export function openFiles(files: Readonly<Record<string, string>>): Environment {
  const read = new Set<string>();
  return {
    ...unattended,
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
        "Find the lines that hold a text, in any case.",
        { text: z.string().min(1) },
        ({ text }) => {
          const matches = Object.entries(files).flatMap(([name, content]) =>
            content
              .split("\n")
              .filter((line) => line.toLowerCase().includes(text.toLowerCase()))
              .map((line) => `${name}: ${line.slice(0, 400)}`),
          );
          return matches.slice(0, shownMatches).join("\n") || "Nothing matches.";
        },
      ),
    ],
  };
}
