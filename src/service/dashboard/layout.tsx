import type { Context } from "hono";
import type { Child } from "hono/jsx";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import * as z from "zod";
import { type Assets, loadAssets, Masthead, pageHtml } from "../../report/html/page.js";
import { validOrThrow } from "../../support/issues.js";
import type { SignInView } from "../access/sign-in.js";
import type { Service } from "../service.js";

let loaded: Assets | undefined;

function assets(): Assets {
  loaded ??= loadAssets(
    ["report.css", "dashboard.css"],
    ["dashboard.js"],
    ["img-src 'self' data:", "connect-src 'self'", "form-action 'self'"],
  );
  return loaded;
}

const sections = [
  { label: "Runs", href: "/" },
  { label: "Schedules", href: "/schedules" },
  { label: "Trends", href: "/trends" },
  { label: "Compare", href: "/compare" },
  { label: "Start", href: "/start" },
];

export function show(context: Context, title: string, content: Child, status: ContentfulStatusCode = 200) {
  const { path } = context.req;
  const links = sections.map((link) => ({
    ...link,
    current: link.href === (path.startsWith("/runs") ? "/" : path),
  }));
  const body = (
    <>
      <Masthead home="/" links={links} />
      <main id="main">{content}</main>
      <footer>
        <form method="post" action="/sign-out">
          <button type="submit">Sign out</button>
        </form>
      </footer>
    </>
  );
  context.header("Content-Security-Policy", `${assets().policy}; frame-ancestors 'none'`);
  return context.html(pageHtml(`${title} · Selfsame`, assets(), body), status);
}

/** A page whose title is always the same. */
export function page(title: string, view: (context: Context, service: Service) => Child | Promise<Child>) {
  return async (context: Context, service: Service) => show(context, title, await view(context, service));
}

export function Problem({ children }: { children: Child }) {
  return children ? (
    <p class="notice problem" role="alert">
      {children}
    </p>
  ) : null;
}

/** The only page that is served without the token, so it loads nothing else and runs no script. */
export function signInPage({ next, problem }: SignInView): string {
  return pageHtml(
    "Sign in · Selfsame",
    { ...assets(), script: "" },
    <main id="main" class="sign-in">
      <form class="card fields" method="post" action="/sign-in">
        <h1>Selfsame</h1>
        <Problem>{problem}</Problem>
        <label>
          Token
          <input name="token" type="password" autocomplete="current-password" required />
        </label>
        <input type="hidden" name="next" value={next} />
        <button class="primary" type="submit">
          Sign in
        </button>
        <p class="hint">
          It is the value of SELFSAME_TOKEN, or the token that the service showed at its first start.
        </p>
      </form>
    </main>,
  );
}

type Query = Record<string, string | number | null | undefined>;

export function href(path: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]): [string, string][] =>
    value === null || value === undefined ? [] : [[name, String(value)]],
  );
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given)}`;
}

export const runPath = (run: string, rest = "") => `/runs/${encodeURIComponent(run)}${rest}`;

export function parsed<S extends z.ZodType>(schema: S, value: unknown): z.output<S> {
  return validOrThrow(schema, value, (_field, message, path) => `${path.join(".")} ${message}`);
}

/** A form sends a choice that was left alone as empty text, which means the same as none. */
export function queryOf<S extends z.ZodType>(context: Context, schema: S): z.output<S> {
  const given = Object.entries(context.req.query()).filter(([, value]) => value !== "");
  return parsed(schema, Object.fromEntries(given));
}

export const wholeNumber = z
  .string()
  .regex(/^\d{1,15}$/, "must be a whole number.")
  .transform(Number);

export function Pager({ first, next, label }: { first: string | null; next: string | null; label: string }) {
  if (first === null && next === null) return null;
  return (
    <nav class="controls" aria-label="Pages">
      {first !== null && (
        <a class="button" href={first}>
          First page
        </a>
      )}
      {next !== null && (
        <a class="button" href={next} rel="next">
          {label}
        </a>
      )}
    </nav>
  );
}

/** For a list that is paged by position: where this page begins, and the links to the others. */
export function paging(context: Context, path: string, size: number, total: number, label: string) {
  const { from } = queryOf(context, z.object({ from: wholeNumber.default(0) }));
  const next = total > from + size ? href(path, { from: from + size }) : null;
  return { from, pager: <Pager first={from > 0 ? path : null} next={next} label={label} /> };
}
