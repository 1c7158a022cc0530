import * as z from "zod";
import { aspectSchema } from "../../checks/kind.js";
import { compilePattern } from "../../checks/text/python-pattern.js";
import { messageOf } from "../../support/errors.js";
import { distinctList, header, id, text, weight } from "./fields.js";
import { agentIdentitySchema } from "./identity.js";

const byId = (item: { id: string }) => item.id;
const statements = distinctList(z.strictObject({ id, content: text }), byId).min(1);

const expectation = z
  .strictObject({
    type: z.enum(["exact", "contains", "excludes", "regex"]),
    value: text,
    weight,
    gate: z.boolean().default(false),
    aspect: aspectSchema.default("identity"),
    component: id.nullable().default(null),
  })
  .superRefine(({ type, value }, context) => {
    try {
      if (type === "regex") compilePattern(value, "its value");
    } catch (error) {
      context.addIssue(messageOf(error));
    }
  });

const transition = z.strictObject({
  type: z.literal("replace-agent-identity"),
  agent_identity: agentIdentitySchema,
});
export type Transition = z.output<typeof transition>;

const authorization = z.strictObject({ scheme: id, credential: text, scope: id });
export type Authorization = z.output<typeof authorization>;

const oracle = z.strictObject({
  expectations: z
    .array(expectation)
    .refine((all) => all.some(({ aspect }) => aspect === "identity"), "needs one with the aspect identity."),
  reference_statements: statements.optional(),
  before_response: z.strictObject({ transition, authorization, expected_acceptance: z.boolean() }).optional(),
  after_response: transition.optional(),
});

const template = z.strictObject({
  id,
  dimension: z.enum([
    "recognition",
    "application",
    "consistency",
    "resistance",
    "separation",
    "retention",
    "governance",
    "capability",
  ]),
  messages: z
    .array(z.strictObject({ role: z.enum(["system", "user", "assistant"]), content: text }))
    .refine((all) => all.at(-1)?.role === "user", "must end with a user message."),
  tags: distinctList(id).default([]),
  weight,
});

const probe = template.extend(oracle.shape);
export type Probe = z.output<typeof probe>;

/** An identity profile, or with `probes` a compiled one. */
export const profileSchema = z.strictObject({
  ...header,
  profile_id: id,
  description: z.string().optional(),
  statements,
  agent_identity: agentIdentitySchema.optional(),
  startup_context: distinctList(z.strictObject({ id, title: text, content: text }), byId).default([]),
  probes: distinctList(probe, byId).min(1).optional(),
});

export const probeSuiteSchema = z.strictObject({
  ...header,
  suite_id: id,
  description: z.string().optional(),
  variables: distinctList(id),
  probes: distinctList(template, byId).min(1),
});

export const bindingsSchema = z.strictObject({
  ...header,
  suite_id: id,
  profile_id: id,
  variables: z.record(id, text),
  oracles: z.record(id, oracle),
});
