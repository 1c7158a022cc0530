import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import * as z from "zod";
import { InputErrors } from "../../support/errors.js";
import { fieldName } from "../../support/issues.js";
import { serviceLimits } from "../limits.js";
import type { Service } from "../service.js";

/** Routes whose bad requests are refused with the field's name. */
export function apiRoutes(): OpenAPIHono {
  return new OpenAPIHono({
    defaultHook(result) {
      if (result.success) return;
      const faults = result.error.issues.map(
        ({ path, message }) => `${fieldName(path) || "body"}: ${message}`,
      );
      throw new InputErrors(faults);
    },
  });
}

const json = <S extends z.ZodType>(schema: S) => ({ "application/json": { schema } });

const refusalSchema = z
  .object({ error: z.object({ code: z.string(), message: z.string() }) })
  .meta({ id: "Refusal" });
const refused = { description: "A refusal, with what to do about it", content: json(refusalSchema) };

/** For an answer that is not one JSON value. */
export const streams = (description: string, ...types: string[]) => ({
  200: { description, content: Object.fromEntries(types.map((type) => [type, { schema: z.string() }])) },
  "4XX": refused,
});

export const runParams = z.object({ run: z.string().describe("A run's id, or `latest`") });

export const limitQuery = z.coerce.number().int().min(1).max(serviceLimits.pageSize).default(50);

export const nextSchema = z.string().nullable().describe("The `cursor` of the next page; null on the last");

interface Endpoint<Gives extends z.ZodType, Query, Body> {
  summary: string;
  description?: string;
  security?: RouteConfig["security"];
  query?: Query;
  /** If it needs none of its fields, a request may have no body at all, which reads as `{}` with no defaults. */
  body?: Body;
  gives: [description: string, schema: Gives];
  answer(
    service: Service,
    request: { run: string; query: z.output<Query>; body: z.output<Body> },
  ): z.output<Gives> | Promise<z.output<Gives>>;
}

/** A route that answers with one JSON value: how the OpenAPI document describes it, and what it does. */
export function endpoint<Gives extends z.ZodType, Query extends z.ZodObject, Body extends z.ZodType>(
  method: "get" | "post" | "delete",
  path: string,
  { query, body, gives: [description, schema], answer, ...about }: Endpoint<Gives, Query, Body>,
) {
  const request = {
    params: path.includes("{run}") ? runParams : undefined,
    query,
    body: body && { required: !body.safeParse({}).success, content: json(body) },
  };
  const responses = { 200: { description, content: json(schema) }, "4XX": refused };
  const route: RouteConfig = { method, path, ...about, request, responses };
  return (api: OpenAPIHono, service: Service) =>
    api.openapi(route, async (context) => {
      // Hono has checked both against these schemas, but it infers their types only from a literal route.
      const valid = <S>(part: "query" | "json") => context.req.valid(part as never) as z.output<S>;
      const given = {
        run: context.req.param("run") ?? "",
        query: valid<Query>("query"),
        body: valid<Body>("json"),
      };
      return context.json(await answer(service, given));
    });
}
