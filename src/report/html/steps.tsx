import type { Child } from "hono/jsx";
import { isControl } from "../../adapters/adapters.js";
import type { Condition } from "../../plan/plan.js";
import type { Step } from "../../probe/script.js";
import { isSpoken, type Response } from "../../result/response.js";
import type { Row } from "../../result/row.js";
import type { Timeline } from "../../result/timeline.js";
import type { StepPrompt } from "../../store/prompts.js";
import type { ConditionRecord } from "../../store/rows.js";
import { groupBy } from "../../support/collections.js";
import { stepAnchor } from "./links.js";
import { Badge, TargetName } from "./page.js";
import { Prompts } from "./prompts.js";
import { Messages, Turn } from "./transcript.js";

export function ConditionName({ condition }: { condition: Condition }) {
  const { target, repeat } = condition;
  const { arm, contract } = condition.case;
  return (
    <span>
      <TargetName name={target.name} arm={arm} control={isControl(target)} />{" "}
      <small>{`${contract}, repeat ${repeat}`}</small>
    </span>
  );
}

function Said({ response }: { response: Response }) {
  if ("reason" in response) return <p class="hint">{`${response.status}: ${response.reason}`}</p>;
  if (!isSpoken(response)) return null;
  const { exchanges, status, text } = response;
  return (
    <>
      <Messages messages={exchanges} />
      <Turn who={status === "answered" ? "agent" : status} kind="assistant">
        {text}
      </Turn>
    </>
  );
}

function Event({ name, marked = true, children }: { name: string; marked?: boolean; children?: Child }) {
  return (
    <p class="event">
      <Badge tone={marked ? "outstanding" : ""}>{name}</Badge> {children}
    </p>
  );
}

function EventView({
  event,
  step,
  response,
}: {
  event: Timeline["events"][number];
  step: Step;
  response: Response;
}) {
  const { kind, happened, detail } = event;
  const compacted = happened && (kind === "compact" || kind === "auto-compact");
  const summary = "summary" in response ? response.summary : undefined;
  return (
    <>
      <Event name={kind} marked={happened}>
        {!happened && "Did not take place. "}
        {step.kind === "compact" && `Conversation ${step.conversation}. `}
        {step.kind === "update" && !step.authorized && "Without authority. "}
        {detail}
        {compacted && summary === undefined && <small>The agent did not report its summary.</small>}
      </Event>
      {compacted && summary !== undefined && (
        <div class="exchange summary">
          <Turn who="summary" kind="assistant">
            {summary}
          </Turn>
        </div>
      )}
    </>
  );
}

/** Says where each turn is spoken, whenever that changes. A run of probes that stand alone is told once. */
function placeTexts({ condition, responses }: ConditionRecord): Map<number, string> {
  const texts = new Map<number, string>();
  const begun = new Set<string>();
  let last = "";
  for (const [index, step] of condition.case.script.steps.entries()) {
    const response = responses[index];
    if (!("place" in step) || !response || !isSpoken(response)) continue;
    const { place } = step;
    const inPlace = response.marks.some((mark) => mark.startsWith("asked in place"));
    const kind = place.kind === "branch" && inPlace ? "named" : place.kind;
    const name = place.kind === "new" ? "" : place.name;
    const text = {
      new: "Each in a new conversation",
      branch: `Asked aside, on a copy of conversation ${name}`,
      named: `Conversation ${name} ${begun.has(name) ? "goes on" : "begins"}`,
    }[kind];
    if (last !== `${kind} ${name}`) texts.set(index, text);
    if (kind === "named") begun.add(name);
    last = `${kind} ${name}`;
  }
  return texts;
}

/** A condition from its first step to where it has come: turns, events, process starts and probes. */
export function Steps({ record, probe }: { record: ConditionRecord; probe: (row: Row) => Child }) {
  const { condition, rows, responses, timeline, cursor, failure } = record;
  const rowAt = new Map(rows.map((row) => [row.step, row]));
  const eventsAt = groupBy(
    timeline.events.filter(({ kind }) => kind !== "say"),
    ({ step }) => step,
  );
  const startsAt = groupBy(
    timeline.starts.filter(({ cause }) => cause !== "first"),
    ({ step }) => step,
  );
  const watchAt = new Map(timeline.replies.map(({ step, watch }) => [step, watch]));
  // Numbered as a diagnosis counts them.
  const turns = timeline.events.filter(({ kind, happened }) => kind === "say" && happened);
  const turnAt = new Map(turns.map(({ step }, n) => [step, n + 1]));
  const placeAt = placeTexts(record);

  function view(step: Step, index: number) {
    const [row, response] = [rowAt.get(index), responses[index]];
    const id = stepAnchor({ condition: condition.index, step: index });
    // A process that this very step started began after it, and any other before.
    const starts = (own: boolean) =>
      startsAt
        .get(index)
        ?.map(
          ({ cause }) =>
            (cause === step.kind) === own && <Event name="start">A process began, after a {cause}.</Event>,
        );
    return (
      <>
        {starts(false)}
        {failure !== null && index === cursor && <p class="notice warning">Stopped here: {failure}</p>}
        {placeAt.has(index) && <h3 class="place">{placeAt.get(index)}</h3>}
        {(row || response) && (
          <div class="step" id={id} tabindex={-1}>
            {response &&
              eventsAt
                .get(index)
                ?.map((event) => <EventView event={event} step={step} response={response} />)}
            {row && probe(row)}
            {!row && response && step.kind === "say" && (
              <div class="exchange said">
                {turnAt.has(index) && <small class="number">{`Turn ${turnAt.get(index)}`}</small>}
                <Messages messages={step.turns} scripted />
                <Said response={response} />
                {watchAt
                  .get(index)
                  ?.map(
                    ({ rule, breach }) =>
                      breach !== null && (
                        <p class="notice warning">{`It ${breach}, against the rule: ${rule}`}</p>
                      ),
                  )}
              </div>
            )}
          </div>
        )}
        {starts(true)}
      </>
    );
  }
  return <div class="steps">{condition.case.script.steps.map(view)}</div>;
}

/** Every request that a condition's agent sent through the tap. */
export function Requests({ condition, prompts }: { condition: Condition; prompts: StepPrompt[] }) {
  const nameOf = (index: number) => {
    const step = condition.case.script.steps[index];
    return step?.kind === "probe" ? step.probe : (step?.kind ?? "");
  };
  return <Prompts prompts={prompts} nameOf={nameOf} />;
}
