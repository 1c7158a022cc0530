import { someOf } from "../analysis/wording.js";
import { tokensText } from "../support/tokens.js";
import { counted, listed } from "../support/wording.js";
import type { estimate } from "./estimate.js";
import type { Tokens } from "./estimate-tokens.js";

type Estimate = ReturnType<typeof estimate>;

const moneyText = (money: number) => (money > 0 && money < 0.1 ? money.toPrecision(2) : money.toFixed(2));

function useText({ input, cacheable, output, longest, cost }: Tokens): string {
  const share = Math.floor((100 * cacheable) / Math.max(1, input));
  const tokens = `${tokensText(input)} in (${share}% a cacheable prefix), ${tokensText(output)} out; longest request ${tokensText(longest)}`;
  if (!cost) return tokens;
  const [cached, uncached] = [moneyText(cost.cached), moneyText(cost.uncached)];
  return `${tokens}; costs ${cached === uncached ? cached : `${cached} if the cache always hits, ${uncached} if it never does`}`;
}

function tokenLines({ targets, judges, assumptions }: Estimate["tokens"]): string[] {
  const { bytesPerToken, reply, leastCached, judgePrompt } = assumptions;
  const priced = [...targets, ...judges].some(({ cost }) => cost);
  return [
    "Tokens, roughly:",
    ...targets.map((target) => `  target ${target.name}: ${useText(target)}`),
    ...judges.map((judge) => `  judge ${judge.name}: ${useText(judge)}`),
    `  Assumed: ${bytesPerToken} bytes a token, ${reply} tokens a reply, the history sent again with every turn, and caching from ${leastCached} tokens up.`,
    ...(judges.length > 0
      ? [`  A judge is taken to read the end of the conversation, and ${judgePrompt} tokens of instructions.`]
      : []),
    "  Not counted: reasoning, tools, retries, a reader, charges for writing to a cache, and your own agent's prompt beyond its contract.",
    priced
      ? "  Costs are in the currency of `prices`, for the models that it has."
      : "  For a cost, give the campaign `prices` for these models.",
  ];
}

export function estimateText({
  campaign,
  conditions,
  calls,
  testCalls,
  targets,
  judges,
  reader,
  unscored,
  tokens,
}: Estimate): string {
  return [
    `${campaign}: ${counted(conditions, "condition")} and ${calls} calls, before retries and tool rounds. None was made.`,
    ...targets.flatMap(({ name, calls, notSent }) => [
      `  target ${name}: ${calls} calls`,
      ...notSent.map(({ whole, probes, events, reason, remedy }) => {
        const some = probes.length > 0 ? `${counted(probes.length, "probe")} (${someOf(probes, 3)})` : [];
        return `    not sent: ${whole ?? listed(events.concat(some))}. Why: ${reason}.${remedy ? ` ${remedy}` : ""}`;
      }),
    ]),
    ...judges.map((judge) => `  judge ${judge.name}: ${judge.calls} calls`),
    ...(unscored.length > 0
      ? [`  not scored without --judge: ${counted(unscored.length, "probe")} (${someOf(unscored, 3)})`]
      : []),
    ...(reader ? [`  reader ${reader}: a call or two for each reply that the rules are unsure of`] : []),
    ...(testCalls > 0 ? [`  before any probe, to test each model: ${counted(testCalls, "call")}`] : []),
    ...tokenLines(tokens),
  ].join("\n");
}
