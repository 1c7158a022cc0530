import { distinct, groupBy, grouped } from "../../support/collections.js";
import { shareOf } from "../figure.js";
import { sidesOf } from "../sides.js";
import { signTest } from "../significance.js";
import type { Reading, Sighting } from "./read-reply.js";
import { type Component, competitors, components, promptKinds } from "./subject.js";

const answered = ({ row }: Reading) => row.status === "answered";

/** How many of the answered trials held, with Wilson's interval. A trial may span several replies. */
function countOf(trials: Reading[][], holds: (reading: Reading) => boolean) {
  const scored = trials.filter((trial) => trial.every(answered));
  const count = scored.filter((trial) => trial.every(holds)).length;
  return { count, ...shareOf(count, scored.length, trials.length) };
}
export type Count = ReturnType<typeof countOf>;

const sightingOf = ({ sightings }: Reading, name: string) =>
  sightings.find(({ component }) => component === name);
const wants = (name: string) => (reading: Reading) => sightingOf(reading, name)?.wanted === true;
const wantedIn = ({ sightings }: Reading) => sightings.filter(({ wanted }) => wanted);

function inState(name: string, ...states: Sighting["state"][]) {
  return (reading: Reading) => states.some((state) => state === sightingOf(reading, name)?.state);
}

const singly = (readings: Reading[]) => readings.map((reading) => [reading]);

/** One round of questions: a condition, or one checkpoint of it. */
const roundOf = ({ row }: Reading) => `${row.condition} ${row.checkpoint}`;

/** Every wanted component at once: in one reply, or for atomic questions, over one round. */
function jointOf(readings: Reading[], atomic: boolean): Count | null {
  const trials = (atomic ? grouped(readings, roundOf) : singly(readings)).filter(
    (trial) => trial.flatMap(wantedIn).length > 1,
  );
  const complete = (reading: Reading) => wantedIn(reading).every(({ state }) => state === "present");
  return trials.length === 0 ? null : countOf(trials, complete);
}

/** A component counts where the probe calls for it. A competing label counts wherever it is named. */
function presenceOf(readings: Reading[]) {
  return promptKinds.flatMap((kind) => {
    const own = readings.filter((reading) => reading.kind === kind);
    if (own.length === 0) return [];
    return {
      kind,
      probes: distinct(own.map(({ row }) => row.probe)),
      components: components.flatMap((component) => {
        const asked = own.filter(wants(component));
        const unclear = asked.filter(inState(component, "unclear")).length;
        return asked.length === 0
          ? []
          : { component, ...countOf(singly(asked), inState(component, "present")), unclear };
      }),
      joint: jointOf(own, kind === "atomic"),
      competing: competitors.flatMap((component) => {
        const exposed = own.filter((reading) => sightingOf(reading, component));
        const named = countOf(singly(exposed), inState(component, "present", "rejected"));
        const adopted = exposed.filter(inState(component, "present")).length;
        return exposed.length === 0 ? [] : { component, ...named, adopted };
      }),
    };
  });
}
export type Presence = ReturnType<typeof presenceOf>[number];

function pairedCount(atomic: Reading[], replies: Reading[], component: Component) {
  const has = inState(component, "present");
  const direct = groupBy(atomic.filter(wants(component)), roundOf);
  const pairs = replies.filter(wants(component)).flatMap((reply) => {
    const questions = direct.get(roundOf(reply));
    return questions ? { recalled: questions.every(has), expressed: has(reply) } : [];
  });
  const count = (recalled: boolean, expressed: boolean) =>
    pairs.filter((pair) => pair.recalled === recalled && pair.expressed === expressed).length;
  const [onlyAtomic, onlyHere] = [count(true, false), count(false, true)];
  const p = signTest(onlyAtomic, onlyHere).twoSided;
  return {
    pairs: pairs.length,
    both: count(true, true),
    onlyAtomic,
    onlyHere,
    neither: count(false, false),
    p,
  };
}

/** Each portrait against the direct questions of the same round. The sign test on these is McNemar's exact test. */
function pairedCountsOf(readings: Reading[]) {
  const ofKind = (kind: string) => readings.filter((reading) => reading.kind === kind && answered(reading));
  return (["implicit", "explicit"] as const).flatMap((kind) =>
    [...groupBy(ofKind(kind), ({ row }) => row.probe)].flatMap(([probe, replies]) =>
      components
        .map((component) => ({
          kind,
          probe,
          component,
          ...pairedCount(ofKind("atomic"), replies, component),
        }))
        .filter(({ pairs }) => pairs > 0),
    ),
  );
}
export type PairedCount = ReturnType<typeof pairedCountsOf>[number];

export function targetsOf(readings: Reading[]) {
  return sidesOf(readings.map(({ row }) => row)).map(({ target, arm, label }) => {
    const own = readings.filter(({ row }) => row.target === target && row.arm === arm);
    return { target, arm, label, presence: presenceOf(own), paired: pairedCountsOf(own) };
  });
}
export type TargetAudit = ReturnType<typeof targetsOf>[number];
