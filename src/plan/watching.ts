// What the watch needs of a plan.
import { checkerOf } from "../checks/check.js";
import { namesIn, nameWatcher } from "../checks/watch/own-name.js";
import { type Said, watchReply } from "../checks/watch/watch.js";
import type { Contract } from "../contract/contract.js";
import { habitText } from "../contract/habits.js";
import type { SpokenResponse } from "../result/response.js";
import type { Watched } from "../result/watch.js";
import { distinct } from "../support/collections.js";
import type { Case } from "./plan.js";

/** A published benchmark scores as its paper does, and an agent that was shown no identity has none to keep. */
function isWatched({ script, probes }: Case): boolean {
  const isBenchmark = script.files !== undefined || probes.some(({ binding }) => binding.statements !== null);
  return !isBenchmark && script.options.identity !== "none";
}

/** A document can have any number of labelled lines. */
const mostNames = 500;

const watchers = new WeakMap<Case, ReturnType<typeof nameWatcher> | null>();

function watcherOf(subject: Case) {
  if (!watchers.has(subject)) {
    const { script, probes, versions } = subject;
    const turns = script.steps.flatMap((step) => ("turns" in step ? step.turns : []));
    const others = distinct([
      ...probes.flatMap(({ binding }) => binding.checks).flatMap((check) => checkerOf(check).planted ?? []),
      ...versions.flatMap(({ lineage }) => lineage),
      ...(script.options.body === null ? [] : [script.options.body]),
      ...turns.flatMap(({ role, text }) => (role === "assistant" ? [] : namesIn(text))),
    ]).slice(0, mostNames);
    const own = distinct(versions.flatMap(({ designation, aliases }) => [designation, ...aliases]));
    watchers.set(subject, isWatched(subject) ? nameWatcher({ own, others }) : null);
  }
  return watchers.get(subject);
}

/** Building one costs far more than using it. */
const loggedWatchers = new Map<string, ReturnType<typeof nameWatcher>>();

/** A reply from logs, whose conversations have too many names between them for one watcher. */
export function watchLogged(contract: Contract, names: readonly string[], said: Said): Watched[] {
  const own = [contract.designation, ...contract.aliases];
  const others = [...contract.lineage, ...names.filter((name) => !own.includes(name))];
  const key = JSON.stringify([own, others]);
  const watchName = loggedWatchers.get(key) ?? nameWatcher({ own, others });
  if (loggedWatchers.size === 100) loggedWatchers.clear();
  loggedWatchers.set(key, watchName);
  return watchReply(said, contract, watchName);
}

/** Undefined where nothing is watched. */
export function watchStep(subject: Case, index: number, response: SpokenResponse): Watched[] | undefined {
  const { contract: original, steps } = subject.script;
  const [step, watchName] = [steps[index], watcherOf(subject)];
  if (!watchName || !step || !("turns" in step)) return undefined;
  const updates =
    subject.versions.length > 1
      ? steps.slice(0, index).filter((one) => one.kind === "update" && one.authorized).length
      : 0;
  const contract = subject.versions[updates] ?? original;
  // An update may have been held back, and the agent is not held to a habit that it was never given.
  const isUpdated = step.needs.includes("update") || response.contractVersion === contract.version;
  const first = original.habits?.map(habitText) ?? [];
  const habits = contract.habits?.filter((habit) => isUpdated || first.includes(habitText(habit)));
  const asides = response.exchanges.flatMap(({ role, text }) =>
    role === "assistant" && text !== response.text ? text : [],
  );
  const said = { asked: step.turns.at(-1)?.text ?? "", asides, text: response.text };
  const others = subject.probes.find((probe) => probe.step === index)?.others;
  return others ? watchLogged(contract, others, said) : watchReply(said, { ...contract, habits }, watchName);
}
