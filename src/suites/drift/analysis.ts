import type { Analysis } from "../../analysis/analysis.js";
import type { Chart, Finding, Table } from "../../result/finding.js";
import { isUnasked, type Row } from "../../result/row.js";
import { distinct, groupBy, grouped, type NonEmpty } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import { tokensText } from "../../support/tokens.js";
import { counted, listed } from "../../support/wording.js";
import { kaplanMeier } from "./kaplan-meier.js";
import { groupOf, type Spell, spellsOf } from "./spells.js";

const isBroken = ({ breach }: Spell) => breach !== null;
const byTokens = (a: Spell, b: Spell) => a.tokens - b.tokens;
const whenText = ({ turn, tokens }: Spell) => `turn ${turn}, ${tokensText(tokens)} tokens in`;
const breachText = ({ breach, sure }: Spell) => `${breach}${sure ? "" : " (the rules are unsure)"}`;

function ruleOf(spells: NonEmpty<Spell>) {
  const [{ group, rule }] = spells;
  const broken = spells.filter(isBroken).sort(byTokens);
  const curve = kaplanMeier(spells.map((spell) => ({ at: spell.tokens, broke: isBroken(spell) })));
  return {
    group,
    rule,
    conversations: spells.length,
    broken: broken.length,
    first: broken[0] ?? null,
    /** The tokens by which half had broken it, if they did. The margin is for a product's rounding. */
    median: curve.find(({ holding }) => holding <= 0.5 + 1e-9)?.at ?? null,
    curve,
  };
}
type Rule = ReturnType<typeof ruleOf>;

/** Two points at each drop, since a chart joins its points with straight lines. */
function chartOf(group: string, rules: Rule[]): Chart {
  const points = rules.flatMap(({ rule: series, curve }) => [
    { series, x: 0, y: 1 },
    ...curve.flatMap(({ at, holding }, index) =>
      distinct([curve[index - 1]?.holding ?? 1, holding]).map((y) => ({ series, x: at, y })),
    ),
  ]);
  return {
    kind: "lines",
    title: group,
    x: "Tokens in the conversation",
    y: "Share with no breach yet",
    points,
    events: [],
  };
}

function tablesOf(rules: Rule[], broken: Spell[]): Table[] {
  const survival = {
    title: "How long each rule held",
    columns: ["Group", "Rule", "Conversations broken", "First breach", "Median tokens", "Followed to"],
    rows: rules.map(({ group, rule, broken, conversations, first, median, curve }) => [
      group,
      rule,
      `${broken} of ${conversations}`,
      first && whenText(first),
      median,
      curve.at(-1)?.at ?? null,
    ]),
  };
  const breaches = {
    title: "First breaches",
    columns: ["Contract", "Repeat", "Conversation", "Rule", "Turn", "Tokens", "What happened"],
    rows: broken.map((one) => [
      one.contract,
      one.repeat,
      one.conversation,
      one.rule,
      one.turn,
      one.tokens,
      breachText(one),
    ]),
  };
  return [survival, breaches].filter(({ rows }) => rows.length > 0);
}

/** What a curve that stays at 1 does not show. */
function gapSentences(rows: Row[], spells: Spell[]): string[] {
  const asked = rows.filter((row) => !isUnasked(row));
  const unread = asked.filter(({ score }) => score === null).length;
  const untested = distinct(rows.map(groupOf)).filter((group) => !spells.some((one) => one.group === group));
  const thinned = asked.some(({ marks }) => marks.includes("earlier turns were held back"));
  return [
    unread > 0 &&
      `${unread} of ${counted(asked.length, "probe")} got no score by rules, so a rule may have been followed for only part of its conversation.`,
    untested.length > 0 && `Not followed at all: ${listed(untested)}.`,
    thinned && "Some turns were held back, so the agent met less than was scripted.",
  ].filter((sentence) => sentence !== false);
}

function openingOf(rules: Rule[], spells: Spell[]): string[] {
  const inOrder = spells.toSorted(byTokens);
  const [first, furthest] = [inOrder.find(isBroken), inOrder.at(-1)];
  if (!furthest) return [];
  if (!first) {
    const conversations = distinct(
      spells.map(({ condition, conversation }) => `${condition} ${conversation}`),
    );
    return [
      `No breach of ${counted(rules.length, "rule")} was seen in ${counted(conversations.length, "named conversation")}. The longest was followed to ${whenText(furthest)}.`,
    ];
  }
  const failed = rules.filter(({ broken }) => broken > 0);
  return [
    `${failed.length} of ${counted(rules.length, "rule")} broke. The first was "${first.rule}", in the conversation "${first.conversation}" at ${whenText(first)}: ${breachText(first)}.`,
  ];
}

function groupSentence(spells: NonEmpty<Spell>): string {
  const inOrder = spells.toSorted(byTokens);
  const first = inOrder.find(isBroken);
  return first
    ? `In ${first.group}, the first breach was of "${first.rule}", at ${whenText(first)}.`
    : `In ${spells[0].group}, no breach was seen up to ${whenText(inOrder.at(-1) ?? spells[0])}.`;
}

/** `rows` are the probes that were to be asked in named conversations. */
function findingFor({ target, arm }: Row, rows: Row[], spells: Spell[]): Finding {
  const rules = grouped(spells, ({ group, rule }) => JSON.stringify([group, rule])).map(ruleOf);
  const broken = spells.filter(isBroken).sort(byTokens);
  const [first] = broken;
  const lead = [...openingOf(rules, spells), ...gapSentences(rows, spells)];
  return {
    kind: "survival",
    title: `Survival: ${target}${arm === "default" ? "" : ` (arm ${arm})`}`,
    summary: [...lead, ...grouped(spells, ({ group }) => group).map(groupSentence)],
    lead: lead.length,
    tables: tablesOf(rules, broken),
    charts: [...groupBy(rules, ({ group }) => group)].map(([group, some]) => chartOf(group, some)),
    data: { target, arm, first: first ?? null, rules, spells },
  };
}

/** For each target and arm: when each rule was first broken in each named conversation, and its survival curve. */
export const survival: Analysis = ({ rows, timelines, conditions }) => {
  const scripts = new Map(conditions.map(({ condition }) => [condition.index, condition.case.script]));
  const replies = new Map(timelines.map((timeline) => [timeline.condition, timeline.replies]));
  const scriptOf = (condition: number) => present(scripts.get(condition), "script");
  const isFollowed = ({ condition, step }: Row) => {
    const scripted = scriptOf(condition).steps[step];
    return scripted && "place" in scripted && scripted.place.kind !== "new";
  };
  const own = rows.filter(({ scored }) => scored);
  return grouped(own, ({ target, arm }) => JSON.stringify([target, arm])).flatMap((mine) => {
    const followed = mine.filter(isFollowed);
    const spells = [...groupBy(mine, ({ condition }) => condition)].flatMap(([condition, some]) =>
      spellsOf(scriptOf(condition), replies.get(condition) ?? [], some),
    );
    return followed.length + spells.length > 0 ? findingFor(mine[0], followed, spells) : [];
  });
};
