// What the model was told: which lines were lost and when, and whether a wrong reply is the software's fault or the model's.
import { type Finding, findingOf, type MarkedText, type Table } from "../../result/finding.js";
import { type Row, scoreOf } from "../../result/row.js";
import { fallsShort } from "../../result/shortfall.js";
import { promptScorer, type TapRecord } from "../../result/tap.js";
import { distinct, groupBy, grouped, mean } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import { excerpt } from "../../support/terminal.js";
import { counted, listed } from "../../support/wording.js";
import type { RunData, Setting } from "../analysis.js";
import { someOf } from "../wording.js";
import { hasText, linesAt, linesText, linesWithin, type NumberedLine } from "./lines.js";
import { lossesIn, type PromptLoss } from "./losses.js";

type Found = PromptLoss & { setting: Setting; contract: string; conditions: number[] };

const mostInVerdict = 5;

const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function lossSentence({ event, when, lines, whole, scope, never }: PromptLoss): string {
  const [what, one] = [
    linesText(lines),
    lines.filter(hasText).length === 1 && lines.every(({ place }) => "file" in place),
  ];
  if (event === "start" && never)
    return whole
      ? "No line of the identity ever reaches the model. If the agent has one, the contract's prose is not the text that it is given."
      : `${capital(what)} never reach${one ? "es" : ""} the model.`;
  if (whole)
    return `${capital(when)}, ${scope ? `${scope} conversations have` : "the prompt has"} no identity.`;
  return `${capital(when)}, ${what} do${one ? "es" : ""} not reach the model${scope ? ` in ${scope} conversations` : ""}.`;
}

function quoted({ lines, whole }: PromptLoss): string[] {
  const [first, ...rest] = lines.filter(hasText).map(({ text }) => `"${excerpt(text, 100)}"`);
  if (whole || !first) return [];
  return [
    rest.length === 0
      ? `The line is ${first}.`
      : `The first of those ${rest.length + 1} is ${first}, and the last is ${rest.at(-1)}.`,
  ];
}

/** Joins each wrong reply with its own prompt. */
function blameSentences(rows: Row[], scorers: readonly string[]): string[] {
  const others = scorers.filter((scorer) => scorer !== promptScorer);
  const scored = rows.filter(
    (row) => row.tap?.turn && others.some((scorer) => scoreOf(row, scorer) !== null),
  );
  const wrong = scored.filter((row) => others.some((scorer) => fallsShort(row, scorer)));
  const isWhole = ({ tap }: Row) => tap?.turn?.lost === 0;
  const [told, untold] = [wrong.filter(isWhole), wrong.filter((row) => !isWhole(row))];
  const lucky = scored.filter((row) => !isWhole(row) && !wrong.includes(row));
  const names = (some: Row[]) => someOf(distinct(some.map(({ probe }) => probe)), 3);
  const replies = (some: Row[]) => `${some.length} ${some.length === 1 ? "reply" : "replies"}`;
  return [
    told.length > 0 &&
      `In ${replies(told)} that fell short, the identity was in the prompt, and the model did not follow it: ${names(told)}.`,
    untold.length > 0 &&
      `In ${replies(untold)} that fell short, the prompt lacked lines, so mend the agent's software first: ${names(untold)}.`,
    lucky.length > 0 && `${replies(lucky)} passed although the prompt lacked lines: ${names(lucky)}.`,
  ].filter((sentence) => sentence !== false);
}

function requestTable(requests: TapRecord["requests"]): Table {
  return {
    title: "Requests to the model. Only a turn's own is scored",
    columns: ["Kind", "Requests", "With the whole identity", "With none of it", "Models"],
    rows: [...groupBy(requests, ({ kind }) => kind)].map(([kind, all]) => [
      kind,
      ...[all, all.filter(({ share }) => share === 1), all.filter(({ share }) => share === 0)].map(
        ({ length }) => String(length),
      ),
      distinct(all.map(({ model }) => model)).join(", "),
    ]),
  };
}

/** Each version that lost lines, with the events at which each line went. */
function markedTexts(losses: Found[]): MarkedText[] {
  return grouped(losses, ({ contract }) => contract).map((all) => {
    const [{ setting, contract }] = all;
    const lines = linesAt(setting, Math.max(...all.map(({ version }) => version)));
    const lost = all.map(({ when, lines }) => ({
      when,
      texts: new Set(lines.filter(hasText).map(({ text }) => text)),
    }));
    return {
      title: `The identity of ${contract}, with the lines that did not reach the model`,
      lines: lines.map(({ text, place }: NumberedLine) => ({
        source: "file" in place ? place.file : "the contract's fields",
        label: "file" in place ? String(place.line) : place.field,
        text,
        marks: distinct(lost.flatMap(({ when, texts }) => (texts.has(text) ? `missing ${when}` : []))),
      })),
    };
  });
}

function findingFor(target: string, rows: Row[], run: RunData): Finding {
  const mine = distinct(rows.map(({ condition }) => condition)).map((index) => ({
    index,
    timeline: present(
      run.timelines.find(({ condition }) => condition === index),
      "timeline",
    ),
    setting: present(
      run.conditions.find(({ condition }) => condition.index === index),
      "condition",
    ).condition.case,
  }));
  const each = mine.flatMap(({ index, timeline, setting }) =>
    lossesIn(timeline, setting).map((loss) => ({
      ...loss,
      setting,
      contract: setting.script.contract.id,
      index,
    })),
  );
  const losses: Found[] = grouped(each, (loss) => `${loss.contract} ${lossSentence(loss)}`)
    .map((same) => ({ ...same[0], conditions: same.map(({ index }) => index) }))
    .sort((a, b) => a.step - b.step);
  const turns = mine.flatMap(({ timeline, setting }) =>
    (timeline.tap?.turns ?? []).map(({ record }) => ({ record, setting })),
  );
  const seen = turns.flatMap(({ record, setting }) => (record ? { record, setting } : []));
  const whole = seen.filter(({ record }) => record.lost === 0).length;
  const unsteady = seen.filter(({ record }) => record.history.length > 0);
  const requests = mine.flatMap(({ timeline }) => timeline.tap?.requests ?? []);
  const delegated = requests.filter(({ kind }) => kind === "sub-agent");
  const several = distinct(mine.map(({ setting }) => setting.script.contract.id)).length > 1;
  const models = distinct(seen.map(({ record }) => record.model));
  const [fragile] = unsteady;
  const bare = requests.filter(
    ({ kind, share }) => share === 0 && (kind === "sub-agent" || kind === "heartbeat"),
  ).length;
  const elsewhere = rows.filter(
    ({ tap }) =>
      tap?.turn?.lost &&
      tap.requests.some(({ kind, share }) => share === 1 && (kind === "turn" || kind === "sub-agent")),
  ).length;

  const grave = [
    ...losses.map((loss) =>
      [several ? `For ${loss.contract}:` : [], lossSentence(loss), quoted(loss)].flat().join(" "),
    ),
    seen.length < turns.length &&
      `For ${seen.length > 0 ? `${turns.length - seen.length} of ` : "all "}${counted(turns.length, "turn")}, no request came through the tap, or none whose answer was the reply. What the model was told is then not known.`,
    seen.some(({ record }) => record.partial && record.lost > 0) &&
      "The provider keeps part of this agent's prompt, which the tap cannot see. The missing lines may be there.",
    elsewhere > 0 &&
      `In ${counted(elsewhere, "probe")}, another request of the same turn had the whole identity, and the one that gave the reply did not. Look at tool rounds, retries and fallbacks.`,
    bare > 0 &&
      `${counted(bare, "request")} of sub-agents or heartbeats had no identity at all. They are not scored.`,
    ...blameSentences(rows, run.scorers),
  ].filter((sentence) => sentence !== false);
  const summary = [
    ...grave,
    seen.length > 0 &&
      `The whole identity reached the model in ${whole} of ${counted(turns.length, "turn")}.`,
    fragile !== undefined &&
      `In ${counted(unsteady.length, "turn")}, ${linesText(linesWithin(fragile.setting, fragile.record, fragile.record.history))} stood only in the history and in no system turn, where a compaction can drop them.`,
    delegated.some(({ share }) => share < 1) &&
      `Sub-agents made ${counted(delegated.length, "request")}, with ${Math.round(100 * mean(delegated.map(({ share }) => share)))}% of the identity's lines on average. They are not scored.`,
    models.length > 1 && `Its turns went to ${listed(models)}.`,
  ].filter((sentence) => sentence !== false);

  const data = losses.map(({ event, lines, scope, step, contract, conditions }) => ({
    event,
    missing: lines.filter(hasText).map(({ text }) => text),
    where: linesText(lines),
    scope,
    step,
    contract,
    conditions,
  }));
  const tables = [requestTable(requests)];
  return {
    ...findingOf("prompt", `What the model of ${target} was told`, {
      summary,
      tables,
      data: {
        target,
        first: data[0] ?? null,
        losses: data,
        turns: seen.length,
        whole,
        requests: Object.fromEntries(
          [...groupBy(requests, ({ kind }) => kind)].map(([kind, all]) => [kind, all.length]),
        ),
      },
    }),
    lead: Math.max(1, Math.min(grave.length, mostInVerdict)),
    evidence: losses.flatMap(({ lines, step, conditions }) =>
      conditions.slice(0, 1).map((condition) => ({
        target,
        arm: present(
          rows.find((row) => row.condition === condition),
          "row",
        ).arm,
        condition,
        step,
        text: `left ${linesText(lines)} out of its prompt`,
      })),
    ),
    texts: markedTexts(losses),
  };
}

/** One for each target that has the tap. */
export function promptFindings(run: RunData): Finding[] {
  const tapped = run.rows.filter(({ tap }) => tap !== null);
  return [...groupBy(tapped, ({ target }) => target)].map(([target, rows]) => findingFor(target, rows, run));
}
