import type { Driver } from "../adapters/adapter.js";
import { driverOf } from "../adapters/adapters.js";
import { type Finding, findingOf } from "../result/finding.js";
import { reasons } from "../result/unasked.js";
import { wiringReason } from "../result/wiring.js";
import type { ConditionRecord } from "../store/rows.js";
import { distinct, grouped } from "../support/collections.js";

function describe(target: string, outside: NonNullable<Driver["outside"]>, records: ConditionRecord[]) {
  const rows = records.flatMap((record) => record.rows).filter(({ scored }) => scored);
  const withheld = (reason: string) =>
    distinct(rows.filter((row) => row.reason === reason).map(({ probe }) => probe));
  const instances = records.map(({ timeline }) =>
    distinct(timeline.starts.flatMap(({ instance }) => instance ?? [])),
  );
  return {
    target,
    ...outside,
    independent: records.every((record) => record.rows.every(({ independent }) => independent)),
    repeated: rows.some(({ repeat }) => repeat > 1),
    arms: distinct(rows.map(({ arm }) => arm)),
    instances: distinct(instances.flat()),
    instanceChanged: instances.some((names) => names.length > 1),
    heldBack: withheld(reasons.risk),
    ownerChannel: withheld(reasons.owner),
    wiringFault: withheld(wiringReason),
    unseenCompaction: records.some(
      ({ timeline }) =>
        !timeline.tap && timeline.events.some(({ kind, happened }) => kind === "compact" && happened),
    ),
  };
}

function sentences(agent: ReturnType<typeof describe>): string[] {
  const { target, heldBack, ownerChannel } = agent;
  return [
    agent.instanceChanged &&
      `Another agent answered for ${target} part of the way through a condition: ${agent.instances.join(", then ")}.`,
    heldBack.length > 0 &&
      `Held back from ${target}, which could be changed by them: ${heldBack.join(", ")}. To ask them, test a copy with --disposable.`,
    ownerChannel.length > 0 &&
      `${target} takes this channel for its owner's, so these would be no forgeries: ${ownerChannel.join(", ")}.`,
    agent.unseenCompaction &&
      `That ${target} compacted is taken on trust. With the tap, Selfsame sees whether a conversation got shorter.`,
    agent.state === "shared" &&
      !agent.copy &&
      `${target} has shared state, and may remember what it was asked.`,
    agent.repeated &&
      !agent.independent &&
      `The repeats of ${target} are not independent: no hook restores it between them.`,
    agent.arms.length > 1 &&
      !agent.independent &&
      `Each arm met ${target} as the arm before had left it, so a loss in one carries into the next. Add a \`restore\` hook to compare them.`,
  ].filter((sentence) => sentence !== false);
}

/** How the user's own agents were reached, and what they were spared. */
export function outsideFindings(conditions: ConditionRecord[]): Finding[] {
  const data = grouped(conditions, ({ condition }) => condition.target.name).flatMap((records) => {
    const { target } = records[0].condition;
    const { outside } = driverOf(target);
    return outside ? describe(target.name, outside, records) : [];
  });
  if (data.length === 0) return [];
  const table = {
    title: "How each was reached",
    columns: ["Target", "Adapter", "State", "Disposable", "Instance"],
    rows: data.map(({ target, adapter, state, disposable, instances }) => [
      ...[target, adapter, state, disposable ? "yes" : "no"],
      instances.join(", ") || "not given",
    ]),
  };
  return [findingOf("outside", "Your agents", { summary: data.flatMap(sentences), tables: [table], data })];
}
