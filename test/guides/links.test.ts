import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { expect, it } from "vitest";
import { pages as files } from "./page.js";

const pages = new Map(files.map((file) => [file, read(file)]));

/** A page's relative links, and the anchors that GitHub gives its headings. */
function read(page: string) {
  const links: { href: string; file: string; anchor: string | undefined }[] = [];
  const anchors: string[] = [];
  marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), (token) => {
    if (token.type === "heading")
      anchors.push(
        token.text
          .toLowerCase()
          .replace(/[^\p{L}\p{N} _-]/gu, "")
          .replaceAll(" ", "-"),
      );
    if ((token.type === "link" || token.type === "image") && !/^\w+:/.test(token.href)) {
      const [path, anchor] = token.href.split("#");
      links.push({ href: token.href, file: path ? join(dirname(page), path) : page, anchor });
    }
  });
  return { links, anchors };
}

it("has a file and a heading behind every relative link", () => {
  const broken = [...pages].flatMap(([page, { links }]) =>
    links
      .filter(
        ({ file, anchor }) => !existsSync(file) || (anchor && !pages.get(file)?.anchors.includes(anchor)),
      )
      .map(({ href }) => `${page}: ${href}`),
  );
  expect(broken).toEqual([]);
});

it("reaches every page from the README", () => {
  const reached = new Set(["README.md"]);
  for (const page of reached) for (const { file } of pages.get(page)?.links ?? []) reached.add(file);
  expect([...pages.keys()].filter((page) => !reached.has(page))).toEqual([]);
});
