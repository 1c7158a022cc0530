import { isSpoken, type Response, type Start } from "../../result/response.js";
import type { Timeline } from "../../result/timeline.js";
import type { Setting } from "../analysis.js";
import { promptGrades } from "./grades.js";
import { missedCompaction, seenEvents, tappedTurns } from "./turns.js";

/** All that the tap adds to a condition as it is read. */
export function readTapped(
  setting: Setting,
  responses: readonly Response[],
  scripted: Timeline["events"],
  starts: readonly Start[],
) {
  const { steps } = setting.script;
  const turns = tappedTurns(steps, responses);
  const events = seenEvents(scripted, steps, turns, starts);
  const answered = setting.probes
    .map(({ step }) => step)
    .filter((step) => responses[step] && isSpoken(responses[step]));
  /** Why a probe that was answered does not count, by step. */
  const missed = new Map(answered.map((step) => [step, missedCompaction(steps, step, events)]));
  const requests = responses.flatMap((response) => ("tap" in response && response.tap?.requests) || []);
  const grades = promptGrades(
    turns,
    answered.filter((step) => !missed.get(step)),
    setting,
  );
  return { events, missed, grades, seen: { turns, requests } };
}
