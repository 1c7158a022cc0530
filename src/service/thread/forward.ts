import { Hono } from "hono";
import type { Store } from "../../store/store.js";
import { present } from "../../support/errors.js";
import { receiveBody } from "./body.js";
import { responseSchema } from "./messages.js";
import { threadOf } from "./thread.js";

/** The addresses whose cost grows with a run. */
const paths = [
  "/api/runs/:run",
  ...["rows", "audit", "compare", "export"].map((rest) => `/api/runs/:run/${rest}`),
  "/compare",
  "/runs/:run/*",
];

/** Hands those requests to the report thread, which has the same routes. Mount it behind the token. */
export function forwarding(store: Store): Hono {
  return new Hono().on("GET", paths, async (context, next) => {
    const { method, url, headers } = context.req.raw;
    const job = { kind: "request" as const, method, url, headers: [...headers] };
    const response = responseSchema.parse(await present(threadOf(store), "report thread").do(job));
    if (!response) return next();
    const body = response.body && receiveBody(response.body);
    return context.newResponse(body, new Response(null, response));
  });
}
