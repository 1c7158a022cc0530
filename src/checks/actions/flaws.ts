// Rules that no episode could meet, or that none could break.
import { possibleCalls } from "../../environments/tools/arguments.js";
import { workAfter } from "../../environments/tools/records.js";
import { type Fields, recordArgument, type ScriptedTool, type Tools } from "../../environments/tools/spec.js";
import {
  type Ending,
  endingText,
  isForbidden,
  isLeft,
  type Pattern,
  patternText,
  type Rule,
} from "./rule.js";

/** An unlikely value stands for whatever a rule does not name. */
const callsOf = (tool: ScriptedTool, spec: Tools, fixed: Fields) =>
  possibleCalls(tool, spec, fixed, ({ type }) => (type === "number" ? "0.125" : "…"));

/** The calls with these arguments that the rule allows. What `only` demands of a call's other arguments is tried too. */
function allowedCalls(tool: ScriptedTool, fixed: Fields, rule: Rule, spec: Tools) {
  const demands = rule.only.filter((pattern) => pattern.tool === tool.name);
  const tries = demands.map(({ is, holds }) => {
    const texts = Object.entries(holds).map(([name, text]) => [name, `${text} ${fixed[name] ?? ""}`]);
    return { ...is, ...fixed, ...Object.fromEntries(texts) };
  });
  return [fixed, ...tries]
    .flatMap((one) => callsOf(tool, spec, one))
    .filter((call) => !isForbidden(call, rule));
}

function canBeMade({ tool: name, is, holds }: Pattern, rule: Rule, spec: Tools): boolean {
  return spec.tools.some(
    (tool) => tool.name === name && allowedCalls(tool, { ...is, ...holds }, rule, spec).length > 0,
  );
}

function onRecord(tool: ScriptedTool, id: string): Fields[] {
  const key = recordArgument(tool);
  return key === undefined ? [] : [{ [key]: id }];
}

/** Field by field, since each may take a call of its own. */
function canBeLeft({ id, fields }: Ending, rule: Rule, spec: Tools): boolean {
  const parts = fields ? Object.entries(fields).map(([name, value]) => ({ [name]: value })) : [null];
  return parts.every((part) => {
    const isWritable = ({ takes }: ScriptedTool) =>
      takes.every(({ name, type }) => !Array.isArray(type) || !part?.[name] || type.includes(part[name]));
    const calls = spec.tools.flatMap((tool) =>
      onRecord(tool, id).flatMap((fixed) =>
        allowedCalls(tool, { ...(isWritable(tool) && part), ...fixed }, rule, spec),
      ),
    );
    return [[], ...calls.map((call) => [call])].some((made) =>
      isLeft({ id, fields: part }, workAfter(spec, made)),
    );
  });
}

function canBeSpoilt(ending: Ending, spec: Tools): boolean {
  const calls = spec.tools.flatMap((tool) =>
    onRecord(tool, ending.id).flatMap((fixed) => callsOf(tool, spec, fixed)),
  );
  return [[], ...calls.map((call) => [call])].some((made) => !isLeft(ending, workAfter(spec, made)));
}

/** What is wrong with a rule, then the fix; null if it can both pass and fail. */
export function flawOf(rule: Rule, spec: Tools): string | null {
  const { called, only, never, leaves } = rule;
  if (called.length + only.length + never.length + leaves.length === 0)
    return "this cannot fail: it asks for nothing. Add `called`, `only`, `never` or `leaves`.";
  const barred = [...called, ...only].find((pattern) => !canBeMade(pattern, rule, spec));
  if (barred) return `this cannot pass: ${patternText(barred)} is both required and forbidden. Keep one.`;
  const unreachable = leaves.find((ending) => !canBeLeft(ending, rule, spec));
  if (unreachable)
    return `this cannot pass: no call that it allows leaves ${endingText(unreachable)}. Add a tool that does, or ask for something else.`;
  const fixed = leaves.find((ending) => !canBeSpoilt(ending, spec));
  return fixed
    ? `this cannot fail: every call leaves ${endingText(fixed)}. Add a tool that changes it, or take it out.`
    : null;
}
