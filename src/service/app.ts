import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Hono, MiddlewareHandler } from "hono";
import type { Logger } from "pino";
import * as z from "zod";
import { wantsPage } from "./access/browser.js";
import { limitBody, sameOriginOnly } from "./access/origin.js";
import { requireToken } from "./access/sign-in.js";
import type { TokenCheck } from "./access/token.js";
import { campaignEndpoints } from "./api/campaigns.js";
import { exportEndpoint } from "./api/export.js";
import { resultEndpoints } from "./api/results.js";
import { apiRoutes, endpoint } from "./api/route.js";
import { runEndpoints } from "./api/runs.js";
import { watchEndpoint } from "./api/watch.js";
import { signInPage } from "./dashboard/layout.js";
import { problemPage } from "./dashboard/problem-page.js";
import { dashboard } from "./dashboard/routes.js";
import { diskStatuses } from "./disk-watch.js";
import { serviceLimits } from "./limits.js";
import { metrics } from "./metrics.js";
import { Refusal, refusalOf } from "./refusal.js";
import type { Service } from "./service.js";
import { forwarding } from "./thread/forward.js";

export interface Access {
  isToken: TokenCheck;
  /** The address that the service listens on, and further names that it goes by. */
  host: string;
  allowedHosts: readonly string[];
  /** The workers' routes, which check a token of their own. */
  workers: Hono | null;
}

const endpoints = [...campaignEndpoints, ...runEndpoints, watchEndpoint, ...resultEndpoints, exportEndpoint];

const health = endpoint("get", "/health", {
  summary: "Check that the service is up",
  description: "`disk-low` is a warning. `disk-full` comes with status 503.",
  security: [],
  gives: ["It is up, and its store can be read", z.object({ status: z.enum(diskStatuses) })],
  answer({ store, disk }) {
    store.db.run("SELECT 1 FROM runs LIMIT 1");
    return { status: disk.status };
  },
});

/** A page may set its own, stricter policy. */
const safeHeaders = {
  "Content-Security-Policy":
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; form-action 'self'; base-uri 'none'",
  "X-Frame-Options": "DENY",
  "X-Content-Type-Options": "nosniff",
  // Not `no-referrer`, under which a browser sends its own forms with a null Origin.
  "Referrer-Policy": "same-origin",
  "Cache-Control": "no-store",
};

/** Neither headers nor queries are logged: they are where a token would be. */
function logged(log: Logger): MiddlewareHandler {
  return async (context, next) => {
    const began = performance.now();
    for (const [name, value] of Object.entries(safeHeaders)) context.header(name, value);
    await next();
    const { method, path } = context.req;
    const { status } = context.res;
    const routine = status < 400 && (path === "/health" || path.startsWith("/worker/"));
    log[routine ? "debug" : "info"](
      { method, path, status, ms: Math.round(performance.now() - began) },
      "request",
    );
  };
}

/** Many clients label every POST as JSON, even one with no body. */
const emptyIsNoBody: MiddlewareHandler = async ({ req }, next) => {
  if ((await req.text()) === "") req.raw.headers.delete("content-type");
  return next();
};

/** Order is what guards it: every route after `requireToken` needs the token. */
export function createApp(service: Service, access: Access): OpenAPIHono {
  const app = apiRoutes();
  app.use(logged(service.log), sameOriginOnly(access.host, access.allowedHosts));
  app.get("/health", async (context, next) => {
    if (service.disk.status === "disk-full") context.status(503);
    await next();
  });
  health(app, service);
  if (access.workers) app.route("/worker", access.workers);

  app.route("/", requireToken(access.isToken, signInPage));
  app.use(limitBody(serviceLimits.bodyBytes));
  app.post("/api/*", emptyIsNoBody);
  app.route("/", forwarding(service.store));
  const api = apiRoutes();
  for (const add of endpoints) add(api, service);
  app.route("/api", api);
  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  app.doc31("/openapi.json", {
    openapi: "3.1.0",
    info: { title: "Selfsame", version: "1" },
    security: [{ token: [] }],
  });
  app.get("/metrics", metrics(service));
  app.route("/", dashboard(service));

  app.notFound((context) =>
    wantsPage(context)
      ? problemPage(context, new Refusal("not-found", "There is no page at this address."))
      : context.json(new Refusal("not-found", "There is no such route. /openapi.json lists them.").body, 404),
  );
  app.onError((error, context) => {
    const refusal = refusalOf(error);
    if (refusal.status >= 500) service.log.error({ stack: error.stack }, "request failed");
    return wantsPage(context) ? problemPage(context, refusal) : context.json(refusal.body, refusal.status);
  });
  return app;
}
