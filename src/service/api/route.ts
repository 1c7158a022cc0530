import { OpenAPIHono } from "@hono/zod-openapi";
import * as z from "zod";
import { runStates } from "../../store/tables/runs.js";
import { InputErrors } from "../../support/errors.js";
import { fieldName } from "../../support/issues.js";
import { serviceLimits } from "../limits.js";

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

export const body = <S extends z.ZodType>(schema: S) => ({ required: true, content: json(schema) });

/** For a request that may have no body at all. */
export const optionalBody = <S extends z.ZodType>(schema: S) => ({ required: false, content: json(schema) });

const refusalSchema = z
  .object({ error: z.object({ code: z.string(), message: z.string() }) })
  .meta({ id: "Refusal" });
const refused = { description: "A refusal, with what to do about it", content: json(refusalSchema) };

export const answers = <S extends z.ZodType>(description: string, schema: S) => ({
  200: { description, content: json(schema) },
  "4XX": refused,
});

/** For an answer that is not one JSON value. */
export const streams = (description: string, ...types: string[]) => ({
  200: { description, content: Object.fromEntries(types.map((type) => [type, { schema: z.string() }])) },
  "4XX": refused,
});

export const runParams = z.object({ run: z.string().describe("A run's id, or `latest`") });

export const limitQuery = z.coerce.number().int().min(1).max(serviceLimits.pageSize).default(50);

export const nextSchema = z.string().nullable().describe("The `cursor` of the next page; null on the last");

export const progressSchema = z
  .object({
    run: z.string(),
    campaign: z.string(),
    status: z.enum(runStates),
    note: z.string().nullable().describe("Why it paused or stopped"),
    createdAt: z.string(),
    steps: z.int(),
    stepsDone: z.int(),
  })
  .meta({ id: "Progress" });
