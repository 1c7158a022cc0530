import type { Child } from "hono/jsx";
import { isControl } from "../../adapters/adapters.js";
import type { Condition } from "../../plan/plan.js";
import { isSpoken, type Response } from "../../result/response.js";
import type { Row } from "../../result/row.js";
import type { Timeline } from "../../result/timeline.js";
import type { StepPrompt } from "../../store/prompts.js";
import type { ConditionRecord } from "../../store/rows.js";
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

function EventView({ event: { kind, happened, detail } }: { event: Timeline["events"][number] }) {
  return (
    <p class="event">
      <Badge tone={happened ? "outstanding" : ""}>{kind}</Badge> {!happened && "Did not take place. "}
      {detail}
    </p>
  );
}

/** A condition from its first step to where it has come: turns, events, process starts and probes. */
export function Steps({ record, probe }: { record: ConditionRecord; probe: (row: Row) => Child }) {
  const { condition, rows, responses, timeline, cursor, failure } = record;
  const { steps } = condition.case.script;
  const rowAt = new Map(rows.map((row) => [row.step, row]));
  const eventAt = new Map(timeline.events.map((event) => [event.step, event]));
  const watchAt = new Map(timeline.replies.map(({ step, watch }) => [step, watch]));
  const view = (index: number) => {
    const [step, response] = [steps[index], responses[index]];
    const [row, event] = [rowAt.get(index), eventAt.get(index)];
    if (row) return probe(row);
    if (!response) return null;
    if (step?.kind !== "say") return event && <EventView event={event} />;
    return (
      <div class="exchange said">
        <Messages messages={step.turns} scripted />
        <Said response={response} />
        {watchAt
          .get(index)
          ?.map(
            ({ rule, breach }) =>
              breach !== null && <p class="notice warning">{`It ${breach}, against the rule: ${rule}`}</p>,
          )}
      </div>
    );
  };
  return (
    <div class="steps">
      {steps.map((_, index) => (
        <>
          {timeline.starts
            .filter(({ step, cause }) => step === index && cause !== "first")
            .map(({ cause }) => (
              <p class="event">
                <Badge tone="outstanding">start</Badge> A process began, after a {cause}.
              </p>
            ))}
          {failure !== null && index === cursor && <p class="notice warning">Stopped here: {failure}</p>}
          {view(index)}
        </>
      ))}
    </div>
  );
}

/** Every request that a condition's agent sent through the tap. */
export function Requests({ condition, prompts }: { condition: Condition; prompts: StepPrompt[] }) {
  const nameOf = (index: number) => {
    const step = condition.case.script.steps[index];
    return step?.kind === "probe" ? step.probe : (step?.kind ?? "");
  };
  return <Prompts prompts={prompts} nameOf={nameOf} />;
}
