import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";

export const pages = [
  ...["README.md", "CONTRIBUTING.md"].filter((file) => existsSync(file)),
  ...readdirSync("docs", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];

/** A page's fenced blocks, in order. One that is not for a shell, and starts with a file's name, has `file`. */
export function blocksOf(markdown: string) {
  const blocks: { language: string; text: string; file: string | undefined }[] = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type !== "code") return;
    const language = token.lang ?? "";
    const named = /^(?:#|\/\/) (\w[\w./-]*\.\w+)\n/.exec(token.text);
    const file = ["sh", "console"].includes(language) ? undefined : named?.[1];
    blocks.push({ language, text: `${token.text}\n`, file });
  });
  return blocks;
}

/** The commands of a `console` block, each with the lines that it is shown to print and its exit code. */
export function commandsOf(block: string) {
  return block
    .split(/^\$ /m)
    .slice(1)
    .map((part) => {
      const [command = "", ...shown] = part.split(/(?<!\\)\n/);
      return { command, shown, code: Number(/# exit (\d+)$/.exec(command)?.[1] ?? 0) };
    });
}

/** What differs from one run, or one machine, to the next. */
const varying: [RegExp, string][] = [
  [/\d{8}-\d{6}-[0-9a-f]{6}/g, "RUN"],
  [/\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?Z?)?/g, "DATE"],
  [/\b[0-9a-f]{8,}\b/g, "HASH"],
  [/(?<=localhost|127\.0\.0\.1):\d+/g, ":PORT"],
  [/\b\d+(?:\.\d+)? ?(?:ms|s|seconds?)\b/g, "DURATION"],
  [/(?<=^|[\s"'(])\/(?:[\w.-]+\/)+/g, "/"],
  [/\b(?:sandbox|process)\b/g, "ISOLATION"],
  [/\s+/g, " "],
];
const steady = (text: string) => varying.reduce((so, [from, to]) => so.replace(from, to), text).trim();

/** The first shown line that the output does not have in its turn. `...` stands for anything, also within a line. */
export function firstMissing(shown: string[], output: string) {
  let rest = ` ${steady(output)} `;
  return shown.find((line) =>
    ` ${steady(line)} `
      .split("...")
      .filter((part) => part.trim() !== "")
      .some((part) => {
        const at = rest.indexOf(part);
        rest = rest.slice(at + part.trimEnd().length);
        return at < 0;
      }),
  );
}
