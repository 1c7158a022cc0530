import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { shipped } from "../../support/package-root.js";
import { inert } from "../../support/terminal.js";

/** The one style sheet and the one script that a page holds, and a policy that allows those alone. */
export interface Assets {
  style: string;
  script: string;
  policy: string;
}

export function loadAssets(styles: string[], scripts: string[], directives: string[]): Assets {
  // A browser hashes text after it has normalised line ends.
  const read = (names: string[]) =>
    names.map((name) => readFileSync(shipped("assets", name), "utf8").replace(/\r\n/g, "\n")).join("\n");
  const hash = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const style = read(styles);
  const script = read(scripts);
  const policy = [
    "default-src 'none'",
    `style-src ${hash(style)}`,
    `script-src ${hash(script)}`,
    "base-uri 'none'",
    ...directives,
  ];
  return { style, script, policy: policy.join("; ") };
}

/** Control and direction-changing characters in anyone's text are shown as escapes. */
export const safeHtml = (part: Child) => inert(String(part).replace(/\r\n/g, "\n"));

/** A whole document. */
export function pageHtml(title: string, { style, script, policy }: Assets, body: Child): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href="data:," />
        {raw(`<style>${style}</style>`)}
      </head>
      <body>
        <a class="skip" href="#main">
          Skip to the content
        </a>
        {body}
        {script !== "" && raw(`<script type="module">${script}</script>`)}
      </body>
    </html>
  );
  return `<!doctype html>\n${safeHtml(page)}\n`;
}

export function Masthead({
  home,
  links,
}: {
  home: string;
  links: { label: string; href: string; current?: boolean }[];
}) {
  return (
    <header class="masthead">
      <a class="brand" href={home}>
        Selfsame
      </a>
      <nav aria-label="Main">
        {links.map(({ label, href, current }) => (
          <a href={href} aria-current={current ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
    </header>
  );
}

export function Section({ id, title, children }: { id?: string; title: string; children?: Child }) {
  return (
    <section id={id}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Bullets({ kind, items }: { kind: string; items: string[] }) {
  return (
    <ul class={kind}>
      {items.map((item) => (
        <li>{item}</li>
      ))}
    </ul>
  );
}

export const toneOf = (words: string) => words.replaceAll(" ", "-");

/** A label whose `tone` names its colour in the style sheet. The words never rely on it. */
export function Badge({ tone = "", children }: { tone?: string; children: Child }) {
  return <span class={`badge ${toneOf(tone)}`.trim()}>{children}</span>;
}

export function TargetName({
  name,
  arm,
  control,
  baseline,
}: {
  name: string;
  arm: string;
  control: boolean;
  baseline?: boolean;
}) {
  return (
    <span class="target">
      <bdi>{name}</bdi>{" "}
      {arm !== "default" && <Badge tone="arm">{baseline ? `${arm}: a baseline` : arm}</Badge>}{" "}
      {control && <Badge>control</Badge>}
    </span>
  );
}
