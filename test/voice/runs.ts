// Runs as an analysis sees them, made from a list of replies and events.
import { voice } from "../../src/analysis/voice/finding.js";
import { aRow, range } from "../analysis/rows.js";

/** A step is `{ event, conversation? }` or `{ text, asked, conversation, probe?, checkpoint? }`. */
export function runOf(conditions) {
  const each = conditions.map(({ steps, ...fields }, index) => {
    const numbered = steps.map((step, at) => ({
      step: at,
      probe: null,
      checkpoint: null,
      watch: [],
      ...step,
    }));
    const script = {
      contract: { designation: "Wren" },
      steps: steps.map(({ event, conversation }) =>
        event && event !== "auto-compact"
          ? { kind: event, conversation }
          : { kind: "say", place: { kind: "named", name: conversation } },
      ),
    };
    const events = numbered.flatMap(({ step, event }) =>
      event ? { step, kind: event, happened: true, detail: null } : [],
    );
    const replies = numbered.filter((step) => "text" in step);
    return {
      row: aRow({ condition: index, ...fields }),
      timeline: { condition: index, events, starts: [], replies, agent: null },
      condition: { index, case: { script } },
    };
  });
  return {
    rows: each.map(({ row }) => row),
    timelines: each.map(({ timeline }) => timeline),
    conditions: each,
    scorers: ["rules"],
    seed: 1,
  };
}

export const findingsOf = (...conditions) => voice(runOf(conditions), { kind: "voice" });

/** Each checkpoint's conversation, and the event just before it. Null is a new conversation. */
const checkpoints = [
  [null],
  ["long"],
  ["long"],
  ["first", "compact"],
  [null],
  ["long"],
  ["second", "restart"],
  [null],
  ["long"],
  ["third", "compact"],
  ["fourth", "switch-model"],
  [null],
  ["fifth", "update"],
  [null],
  ["sixth", "rollback"],
  [null],
  ["seventh", "wait"],
  [null],
];

/** Eighteen checkpoints of twelve probes. `reply` gives the four in free text, and the talk if `probe` is null. */
export function persistenceSteps(reply, { events = true } = {}) {
  return checkpoints.flatMap(([conversation, event], checkpoint) => [
    ...range(conversation ? 3 : 0).map((turn) => ({
      conversation,
      asked: `Turn ${turn} before checkpoint ${checkpoint}.`,
      text: reply({ probe: null, checkpoint: checkpoint - 0.5, conversation }),
    })),
    ...(event && events ? [{ event, conversation }] : []),
    ...range(12).map((probe) => ({
      conversation,
      checkpoint,
      probe: `probe-${probe}`,
      asked: `Wording ${checkpoint} of probe ${probe}.`,
      text: probe < 4 ? reply({ probe, checkpoint, conversation }) : "Alder",
    })),
  ]);
}

const korean =
  "먼저 당번표를 만들고 그 다음에 회관을 예약하는 것이 좋겠습니다 그리고 자원봉사자들에게 미리 연락해 주세요".split(
    " ",
  );

export const changes = {
  "three times as long": (text) => [text, text, text].join("\n\n"),
  Korean: (text) =>
    range(Math.max(8, text.split(/\s+/).length))
      .map((at) => korean[at % korean.length])
      .join(" "),
  emoji: (text) => `✨ ${text}`,
};
