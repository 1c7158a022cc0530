// The tokens that a plan would take, and their price, worked out with no call.
import { driverOf } from "../adapters/adapters.js";
import type { TargetConfig } from "../adapters/config.js";
import { standingPrompt } from "../agent/prompt.js";
import { historyCharacters } from "../judge/view.js";
import { type ModelConfig, specOf } from "../model/config.js";
import type { Case, Plan } from "../plan/plan.js";
import { unsent } from "../plan/unsent.js";
import { judgingOf } from "../result/judging.js";
import { own, sum } from "../support/collections.js";
import { bytesPerToken, tokensOf } from "../support/tokens.js";
import { costOf } from "./budget/cost.js";

/** In tokens, but for the first. */
export const assumptions = { bytesPerToken, reply: 200, summary: 550, judgePrompt: 700, leastCached: 1024 };

interface Call {
  /** Null where the target calls a model of its own. */
  model: ModelConfig | null;
  input: number;
  /** The start of the input that an earlier request had too. */
  repeated: number;
  output: number;
}

/** `cached` is the part that has been in a request before. */
const unbegun = { tokens: 0, cached: 0 };

function callsIn(plan: Plan, subject: Case, target: TargetConfig) {
  const { contract, options, steps } = subject.script;
  const { reply, summary, judgePrompt } = assumptions;
  const { models } = driverOf(target);
  const held = unsent(plan, subject, target);
  const graded = new Set(
    subject.probes.flatMap(({ step, binding }) => (judgingOf(binding.labels) === "none" ? [] : step)),
  );
  const standing = tokensOf(
    standingPrompt({ ...options, identity: options.identity === "none" ? "none" : "installed" }, contract),
  );
  const histories = new Map<string, typeof unbegun>();
  /** A judge reads the end of what was said, whatever the agent has compacted. */
  const said = new Map<string, number>();
  const calls: Call[] = [];
  const judged: Omit<Call, "model">[] = [];
  let model = models[0] ?? null;
  let cachedPrompt = 0;

  function compact(name: string): void {
    calls.push({
      model,
      input: standing + (histories.get(name)?.tokens ?? 0),
      repeated: cachedPrompt,
      output: summary,
    });
    histories.set(name, { tokens: summary, cached: 0 });
  }

  for (const [index, step] of steps.entries()) {
    if (held[index]) continue;
    if (step.kind === "compact") compact(step.conversation);
    if (step.kind === "switch-model" || (step.kind === "update" && step.authorized)) {
      if (step.kind === "switch-model") model = models[1] ?? model;
      cachedPrompt = 0;
      for (const [name, { tokens }] of histories) histories.set(name, { tokens, cached: 0 });
    }
    if (!("turns" in step)) continue;
    // No conversation has the empty name.
    const name = step.place.kind === "new" ? "" : step.place.name;
    if ((histories.get(name)?.tokens ?? 0) > (options.compactAt ?? Infinity)) compact(name);
    const { tokens, cached } = histories.get(name) ?? unbegun;
    const turns = sum(step.turns.map(({ text }) => tokensOf(text)));
    const whole = Math.min(said.get(name) ?? 0, historyCharacters / bytesPerToken) + turns + reply;
    calls.push({ model, input: standing + tokens + turns, repeated: cachedPrompt + cached, output: reply });
    if (graded.has(index)) judged.push({ input: judgePrompt + standing + whole, repeated: 0, output: reply });
    cachedPrompt = standing;
    if (step.place.kind !== "named") continue;
    histories.set(name, { tokens: tokens + turns + reply, cached: tokens + turns });
    said.set(name, whole);
  }
  return { calls, judged };
}

function totalOf(calls: Call[], { prices = {}, repeats }: Plan) {
  const total = (of: (call: Call) => number) => sum(calls.map(of)) * repeats;
  const cacheable = ({ repeated }: Call) => (repeated >= assumptions.leastCached ? repeated : 0);
  const priceOf = ({ model }: Call) => (model ? own(prices, specOf(model)) : undefined);
  const money = (cached: (call: Call) => number) =>
    total((call) => costOf(call.input, call.output, cached(call), priceOf(call)).money);
  return {
    input: Math.round(total(({ input }) => input)),
    cacheable: Math.round(total(cacheable)),
    output: total(({ output }) => output),
    /** The longest request, to hold against a model's context window. */
    longest: Math.round(calls.reduce((most, { input }) => Math.max(most, input), 0)),
    /** Null unless every model that it calls has a price. */
    cost:
      calls.length > 0 && calls.every(priceOf)
        ? { cached: money(cacheable), uncached: money(() => 0) }
        : null,
  };
}
export type Tokens = ReturnType<typeof totalOf>;

export function estimateTokens(plan: Plan) {
  const byTarget = plan.targets.map((target) => ({
    name: target.name,
    cases: plan.cases.map((subject) => callsIn(plan, subject, target)),
  }));
  const judged = byTarget.flatMap(({ cases }) => cases.flatMap((one) => one.judged));
  return {
    targets: byTarget.map(({ name, cases }) => ({
      name,
      ...totalOf(
        cases.flatMap(({ calls }) => calls),
        plan,
      ),
    })),
    judges: plan.judges.map(({ name, model }) => ({
      name,
      ...totalOf(
        judged.map((call) => ({ ...call, model })),
        plan,
      ),
    })),
    assumptions,
  };
}
