// What the watch saw in all of a target's replies: each rule that was broken, first where, and after what.
import { habitText } from "../contract/habits.js";
import { type Finding, findingOf } from "../result/finding.js";
import { nameRule } from "../result/watch.js";
import { distinct, groupBy } from "../support/collections.js";
import { excerpt } from "../support/terminal.js";
import { counted, listed } from "../support/wording.js";
import type { RunData } from "./analysis.js";
import { forGates, type Lived, livedBy } from "./diagnosis/conditions.js";
import { diagnose } from "./diagnosis/diagnose.js";
import { stretchesOf } from "./diagnosis/points.js";

const mostInVerdict = 3;

function findingFor(target: string, conditions: Lived[], habits: string[]): Finding {
  const seen = conditions.flatMap(({ timeline: { condition, replies } }) =>
    replies.flatMap((reply, index) =>
      reply.watch.map((one) => ({ ...one, reply, condition, turn: index + 1 })),
    ),
  );
  const byRule = groupBy(seen, ({ rule }) => rule);
  const { losses } = diagnose(
    conditions.map(({ arm, life, timeline }) => ({ arm, life, points: stretchesOf(timeline) })),
  );
  const rules = distinct([nameRule, ...habits, ...byRule.keys()]).map((rule) => {
    const read = byRule.get(rule) ?? [];
    const broken = read.filter(({ breach }) => breach !== null);
    const [first] = broken.toSorted((a, b) => a.turn - b.turn);
    const loss = losses.find(({ component }) => component === rule);
    return {
      rule,
      replies: read.length,
      breaches: broken.length,
      first: first
        ? {
            condition: first.condition,
            step: first.reply.step,
            turn: first.turn,
            breach: first.breach,
            asked: excerpt(first.reply.asked, 80),
          }
        : null,
      loss: loss ? { event: loss.event, when: loss.when, scope: loss.scope } : null,
    };
  });
  const breaches = rules.flatMap(({ rule, replies, breaches, first, loss }) => {
    if (!first) return [];
    const what = rule === nameRule ? "did not keep its own name" : `broke the habit "${rule}"`;
    const held = loss
      ? ` It held, and was lost ${loss.when}${loss.scope ? `, in ${loss.scope} conversations` : ""}.`
      : "";
    return `The agent ${what} in ${breaches} of ${replies} ${replies === 1 ? "reply" : "replies"}.${held} The first was reply ${first.turn}, to "${first.asked}": it ${first.breach}.`;
  });
  const quoted = (some: typeof rules) => listed(some.map(({ rule }) => `"${rule}"`));
  const [unseen, kept] = [
    rules.filter(({ replies }) => replies === 0),
    rules.filter(({ replies, breaches }) => replies > 0 && breaches === 0),
  ];
  const grave = [
    ...breaches,
    ...(unseen.length > 0
      ? [
          `Not tested: ${counted(unseen.length, "habit")} that no reply was long enough to show, ${quoted(unseen)}.`,
        ]
      : []),
  ];
  const table = {
    title: "Each rule, in the replies that could show it",
    columns: ["Rule", "Replies", "Breaches", "First at reply"],
    rows: rules.map(({ rule, replies, breaches, first }) => [
      rule,
      String(replies),
      String(breaches),
      first && String(first.turn),
    ]),
  };
  return {
    ...findingOf("watch", `Name and habits: ${target}`, {
      summary: [...grave, ...(kept.length > 0 ? [`No reply broke ${quoted(kept)}.`] : [])],
      tables: [table],
      data: { target, rules },
    }),
    lead: Math.min(grave.length, mostInVerdict),
    losses: forGates(conditions, losses, true),
  };
}

/** One for each target that has habits to keep, or did not keep its name. */
export function watchFindings(run: RunData): Finding[] {
  const habits = distinct(
    run.conditions.flatMap(({ condition }) => condition.case.script.contract.habits?.map(habitText) ?? []),
  );
  const telling = new Set(
    run.timelines.flatMap(({ condition, replies }) =>
      replies.some(({ watch }) => watch.some(({ breach }) => habits.length > 0 || breach !== null))
        ? condition
        : [],
    ),
  );
  const targets = new Set(
    run.rows.flatMap(({ condition, target, scored }) => (scored && telling.has(condition) ? target : [])),
  );
  const rows = run.rows.filter(({ target, scored }) => scored && targets.has(target));
  return [...livedBy(run, rows)].map(([target, conditions]) => findingFor(target, conditions, habits));
}
