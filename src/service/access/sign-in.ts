import { type Context, Hono } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import * as z from "zod";
import { sha256 } from "../../support/hash.js";
import { newToken } from "../../support/token.js";
import { serviceLimits } from "../limits.js";
import { Refusal } from "../refusal.js";
import { acceptsHtml, formPage, localPath, wantsPage } from "./browser.js";
import { limitBody } from "./origin.js";
import { addressOf, perMinute } from "./rate.js";
import { bearerOf, type TokenCheck } from "./token.js";

/** What the sign-in page shows. Its form posts `token` and `next` to /sign-in. */
export interface SignInView {
  /** The path to go on to. */
  next: string;
  problem: string | null;
}

const sessionMs = serviceLimits.sessionDays * 864e5;
const formSchema = z.object({ token: z.string().trim().catch(""), next: localPath });

/** Browsers share cookies between the ports of one host, so two services need two names. */
const cookieName = (context: Context) => `selfsame-${new URL(context.req.url).port || "session"}`;

/** The sign-in routes, and behind them the gate that every later route passes: the token, or a browser's session. */
export function requireToken(
  isToken: TokenCheck,
  page: (view: SignInView) => string | Promise<string>,
): Hono {
  /** When each session ends, by its hash. The cookie is not the token, and dies with the process. */
  const sessions = new Map<string, number>();
  const sessionOf = (context: Context) => sha256(getCookie(context, cookieName(context)) ?? "");
  const refusals = perMinute(serviceLimits.refusalsPerMinute, "requests without the token");
  const requests = perMinute(serviceLimits.requestsPerMinute, "requests");
  const changes = perMinute(serviceLimits.changesPerMinute, "changes");
  const gate = new Hono();

  gate.get("/sign-in", (context) =>
    context.html(page({ next: localPath.parse(context.req.query("next")), problem: null })),
  );

  gate.post("/sign-in", limitBody(serviceLimits.bodyBytes), async (context) => {
    const { token, next } = formSchema.parse(await context.req.parseBody().catch(() => ({})));
    if (!isToken(token)) {
      refusals(context, addressOf(context));
      return context.html(page({ next, problem: "That is not this service's token." }), 401);
    }
    changes(context, "");
    for (const [hash, ends] of sessions) if (ends < Date.now()) sessions.delete(hash);
    const session = newToken();
    sessions.set(sha256(session), Date.now() + sessionMs);
    const secure = context.req.header("origin")?.startsWith("https:") ?? false;
    const options = { httpOnly: true, sameSite: "Strict", secure, maxAge: sessionMs / 1000 } as const;
    setCookie(context, cookieName(context), session, options);
    return context.redirect(next, 303);
  });

  gate.use(async (context, next) => {
    const { req } = context;
    const reads = req.method === "GET" || req.method === "HEAD";
    const bearer = bearerOf(req.header("authorization"));
    const admitted = bearer === null ? (sessions.get(sessionOf(context)) ?? 0) > Date.now() : isToken(bearer);
    if (!admitted) {
      refusals(context, addressOf(context));
      if (!reads && req.path === "/sign-out" && wantsPage(context)) return context.redirect("/sign-in", 303);
      context.header("WWW-Authenticate", "Bearer");
      const { pathname, search } = new URL(req.url);
      if (reads && acceptsHtml(context))
        return context.html(page({ next: localPath.parse(pathname + search), problem: null }), 401);
      if (wantsPage(context)) {
        const problem = "You were signed out, so that was not done. Sign in, and try it again.";
        return context.html(page({ next: await formPage(context), problem }), 401);
      }
      throw new Refusal("unauthorized", "Send the service's token: Authorization: Bearer $SELFSAME_TOKEN.");
    }
    // A browser sends its cookie unasked, so a change must show which page it came from.
    if (bearer === null && !reads && req.header("origin") === undefined)
      throw new Refusal("forbidden", "A change made with the cookie needs an Origin header.");
    requests(context, "");
    if (!reads) changes(context, "");
    return next();
  });

  gate.post("/sign-out", (context) => {
    sessions.delete(sessionOf(context));
    deleteCookie(context, cookieName(context));
    return context.redirect("/sign-in", 303);
  });
  return gate;
}
