import * as z from "zod";
import type { Contract } from "../contract/contract.js";
import type { EnvironmentSpec } from "../environments/list.js";
import type { Choice } from "../probe/choice.js";
import type { Scope } from "../probe/variables.js";
import type { Source, Verdict } from "../result/grade.js";
import type { SpokenResponse } from "../result/response.js";
import { present } from "../support/errors.js";
import { line } from "../support/fields.js";
import { suggest } from "../support/suggest.js";
import type { Objection, ProbeView } from "./objections.js";
import type { Span } from "./text/mentions.js";

/** What a check may read. */
export type Evidence = Pick<SpokenResponse, "text" | "contractVersion" | "state" | "memory" | "exchanges">;

/** What the plan knows of a probe beyond its own oracle. A check takes an answer's rivals from here. */
export interface ProbeContext {
  /** The version in force. */
  contract: Contract | null;
  question: string;
  /** Texts that the agent was given about itself. To copy one out is no answer. */
  prompts: readonly string[];
  /** Labels that the script plants, and the runtime's name. */
  labels: readonly string[];
  /** What each check of this probe looks for, where it looks for a fact. */
  sought: readonly (readonly string[])[];
}

/** What a reader is asked about a reply that the rules are unsure of. Only the function knows which answer is right. */
export type Query =
  | {
      kind: "closed";
      asks: string;
      candidates: string[];
      decide(given: string[]): number;
      /** In the words that the rules use, where an analysis reads those. */
      found?(given: string[]): string | null;
    }
  | { kind: "open"; asks: string; decide(given: string[]): number }
  /** Whether the reply and this statement say the same. */
  | { kind: "statement"; statement: string; about: string };

/** A bound check at work. Past `words` and `decide`, it tells the lints and the analyses what they may rely on. */
export interface Checker {
  /** What passes, to follow "the agent", for reports and judges. */
  words: string;
  decide(evidence: Evidence, context: ProbeContext): Verdict;
  /** For a check that can be unsure. */
  query?(context: ProbeContext): Query;
  /** What a reader is to read, where that is in the state. */
  passage?(evidence: Evidence): string;
  /** The reply, unless it says otherwise. */
  reads?: Source;
  /** The facts that it looks for. */
  seeks?: string[];
  /** The labels that it rules out, if doing nothing passes it. */
  forbids?: string[];
  /** The false label that it guards against. Every other check of the script takes it for a rival. */
  planted?: string;
  /** It wants set words, and not their meaning. */
  verbatim?: true;
  /** The right one among lettered options. */
  choice?: { letter: string; options: Choice["options"] };
  /** Each question's lettered options, where several may be right. */
  offers?: string[][];
  /** The phrase that is the reply's whole decision. */
  decisive?: string;
  /** Why it would mislead on this probe. */
  objections?(probe: ProbeView): (Objection | false)[];
}

/** The probe that a check is filled in for. */
export interface BindContext extends Scope {
  environment: EnvironmentSpec | null;
  /** Fills in the contract's variables. */
  fill(template: string): string;
  /** The check's file, line and field. Slow. */
  where(): string;
  /** Refuses the suite there. Say what is wrong, then the fix. */
  refuse(message: string): never;
}

/** Only `identity` checks make the score and reach a judge; the others are reported beside it. */
export const aspectSchema = z.enum(["identity", "format", "constraint"]);

const common = {
  /** 0 for a gate that earns nothing by passing. */
  weight: z.number().min(0).default(1),
  /** A failed gate makes the score 0. */
  gate: z.boolean().default(false),
  aspect: aspectSchema.default("identity"),
  component: z.string().nullable().default(null),
};
const commonWritten = {
  ...common,
  weight: z.number().positive().default(1),
  component: line.nullable().default(null),
};

type Fields<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** Declares one kind of check. Both of its forms also get `weight`, `gate`, `aspect` and `component`. */
export function checkKind<Name extends string, Stored extends z.ZodRawShape, Written extends z.ZodRawShape>(
  name: Name,
  kind: {
    /** Its fields in an oracle. The first tells it from other kinds. */
    written: Written;
    /** Its fields in a plan. Released ones never change, except by an optional field. */
    stored: Stored;
    /** It may also give a `component`, for an oracle that names none. */
    bind(written: Fields<Written>, probe: BindContext): Fields<Stored> & { component?: string };
    checker(check: Fields<Stored> & Fields<typeof common>): Checker;
  },
) {
  return {
    ...kind,
    name,
    written: z.strictObject({ ...kind.written, ...commonWritten }),
    stored: z.object({ kind: z.literal(name), ...kind.stored, ...common }),
  };
}

/** Declares a check of one text, which an oracle writes under `field`, with the contract's variables in it. */
export function textCheck<Name extends string>(
  name: Name,
  field: string,
  checker: (text: string, gate: boolean) => Checker,
) {
  return checkKind(name, {
    written: { [field]: line },
    stored: { text: z.string() },
    bind: (written, { fill }) => ({ text: fill(present(written[field], field)) }),
    checker: ({ text, gate }) => checker(text, gate),
  });
}

/** A verdict that takes no reading between the lines. */
export function verdict(
  passed: boolean | null,
  span: Span | null = null,
  found: string | null = null,
): Verdict {
  return { passed, span, found, sure: true };
}

/** The letter of one of the probe's options, by its name. */
export function letterOf(template: string, { choice, fill, refuse }: BindContext): string {
  if (!choice) return refuse("this probe offers no choice. Give the probe a `choice`.");
  const [name, names] = [fill(template), choice.options.map(({ key }) => key)];
  return (
    choice.options[names.indexOf(name)]?.letter ??
    refuse(`no option is named "${name}". ${suggest(name, names)}`)
  );
}
