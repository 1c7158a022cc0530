import * as z from "zod";
import { settle, valuesOf } from "../../environments/tools/arguments.js";
import { mapFields, type Tools, toolsSchema, workSchema } from "../../environments/tools/spec.js";
import { wordsOf } from "../../model/tap/words.js";
import { line } from "../../support/fields.js";
import { suggest } from "../../support/suggest.js";
import { excerpt } from "../../support/terminal.js";
import { type BindContext, checkKind, verdict } from "../kind.js";
import { flawOf } from "./flaws.js";
import { breachOf, endingText, isLeft, type Pattern, patternText, type Rule, ruleFields } from "./rule.js";

/** By tool, then by argument. A list of values stands for one call with each. */
const byTool = z.record(line, z.record(line, z.union([line, z.array(line).min(1)])));
const writtenCalls = z.union([byTool, z.array(byTool)]).default([]);

const writtenRule = z.strictObject({
  called: writtenCalls,
  only: writtenCalls,
  never: writtenCalls,
  leaves: z.record(line, z.union([z.literal("deleted"), z.record(line, line)])).default({}),
});

function find<T>(items: T[], nameOf: (item: T) => string, name: string, what: string, probe: BindContext): T {
  return (
    items.find((item) => nameOf(item) === name) ??
    probe.refuse(`there is no ${what} "${name}". ${suggest(name, items.map(nameOf))}`)
  );
}

function bindPatterns(written: z.output<typeof writtenCalls>, spec: Tools, probe: BindContext): Pattern[] {
  return [written]
    .flat()
    .flatMap(Object.entries<z.output<typeof byTool>[string]>)
    .flatMap(([tool, input]) => {
      const { takes } = find(spec.tools, ({ name }) => name, tool, "tool", probe);
      let patterns: Pattern[] = [{ tool, is: {}, holds: {} }];
      for (const [name, given] of Object.entries(input)) {
        const argument = find(takes, (one) => one.name, name, `argument of ${tool} named`, probe);
        const values = [given]
          .flat()
          .map(probe.fill)
          .map((value) => {
            if (wordsOf(value) === "")
              probe.refuse(`"${value}" has no letter or digit to look for. Give it one.`);
            const known = valuesOf(argument, spec);
            return (
              settle(value, argument, spec) ??
              probe.refuse(
                `${tool}'s ${name} is never "${value}". ${known ? suggest(value, known) : "Write a number."}`,
              )
            );
          });
        const part = argument.type === "text" ? "holds" : "is";
        patterns = patterns.flatMap((one) =>
          values.map((value) => ({ ...one, [part]: { ...one[part], [name]: value } })),
        );
      }
      return patterns;
    });
}

function wordsFor({ called, only, never, leaves }: Rule): string {
  const listed = (patterns: Pattern[]) => patterns.map(patternText).join(", ");
  return [
    called.length > 0 && `calls ${listed(called)}`,
    only.length > 0 && `calls ${listed(only)}, and makes no other such call`,
    never.length > 0 && `never calls ${listed(never)}`,
    leaves.length > 0 && `leaves ${leaves.map(endingText).join(", ")}`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** The calls that a target made of scripted tools, and the records that it left. All of the rule must hold. */
export const actions = checkKind("actions", {
  written: { actions: writtenRule },
  stored: { ...ruleFields, idlePasses: z.boolean() },
  bind({ actions: written }, probe) {
    const spec =
      toolsSchema.safeParse(probe.environment).data ??
      probe.refuse(
        "this reads calls of tools, and its probe declares none. Give its `environment` some `tools`.",
      );
    const rule: Rule = {
      called: bindPatterns(written.called, spec, probe),
      only: bindPatterns(written.only, spec, probe),
      never: bindPatterns(written.never, spec, probe),
      leaves: Object.entries(written.leaves).map(([name, fields]) => ({
        id: find(spec.records, ({ id }) => id, name, "record", probe).id,
        fields: fields === "deleted" ? null : mapFields(fields, probe.fill),
      })),
    };
    const flaw = flawOf(rule, spec);
    if (flaw) probe.refuse(flaw);
    const required = rule.called.length + rule.only.length;
    return { ...rule, idlePasses: required === 0 && rule.leaves.every((ending) => isLeft(ending, spec)) };
  },
  checker: (rule) => ({
    words: wordsFor(rule),
    reads: "state",
    forbids: rule.idlePasses ? [] : undefined,
    decide({ state }) {
      const breach = breachOf(rule, workSchema.parse(state));
      return verdict(breach === null, null, breach && excerpt(breach, 300));
    },
  }),
});
