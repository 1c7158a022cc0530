import { createHash } from "node:crypto";
import { homedir } from "node:os";
import type { ScorerConfig } from "../../judge/config.js";
import { specOf } from "../../model/config.js";
import { conditionCount } from "../../plan/plan.js";
import { outcomeText, regrade } from "../../plan/regrade.js";
import { gradeHistory, type Scorer, scorersOf } from "../../store/grades.js";
import { conditionState, responsesOf, startsOf } from "../../store/responses.js";
import type { Run } from "../../store/runs.js";
import { memoryStore, type Store } from "../../store/store.js";
import { trialHistory } from "../../store/trials.js";
import { present } from "../../support/errors.js";
import { mapStrings } from "../../support/json.js";
import { ownVersion } from "../../support/package-root.js";
import { figuresOf } from "./figures.js";
import { bundleFormat, type Entry } from "./format.js";
import { sealed } from "./lines.js";
import { Loader } from "./load.js";
import { type Private, Scrubber } from "./scrub.js";
import {
  publicGrade,
  publicJudge,
  publicNames,
  publicPlan,
  publicResponse,
  withheldFrom,
} from "./withhold.js";

export interface BundleOptions extends Partial<Private> {
  /** Told of the bundle's hash, and of how many grades by rules differ from the store's. */
  onEnd?(end: { hash: string; regraded: number }): void;
}

function judgeEntries(scorers: Scorer[], scrubber: Scrubber): Entry[] {
  const names = publicNames(scorers, "judge", scrubber);
  return scorers.map(({ hash, ...config }, index) => {
    let judge: ScorerConfig = mapStrings(publicJudge(config), scrubber.evidence);
    if (judge.kind !== "person") {
      // A local server may name its model by a path.
      const spec = config.kind === "model" ? specOf(config.model) : "spec" in judge ? judge.spec : "";
      if (judge.kind === "withheld" || scrubber.diagnostic(spec) !== spec)
        judge = { kind: "withheld", name: judge.name, spec: scrubber.diagnostic(spec), rubric: judge.rubric };
    }
    return { kind: "judge", hash, judge: { ...judge, name: present(names[index], "name") } };
  });
}

function* entriesOf(store: Store, run: Run, secrets: Private, onRegrade: () => void): Generator<Entry> {
  // Grades are read before what they grade, so a run that is still going gives none without its response.
  const trials = trialHistory(store, run.key);
  const scorers = scorersOf(store, run.key);
  const isListed = ({ scorer }: { scorer: string }) => scorers.some(({ hash }) => hash === scorer);
  const scrubber = new Scrubber(secrets, withheldFrom([...run.plan.targets, ...scorers]));
  const plan = publicPlan(run.plan, scrubber);
  const { id, createdAt, state, note, planHash } = run;
  yield {
    kind: "selfsame-bundle",
    format: bundleFormat,
    selfsame: ownVersion(),
    run: id,
    createdAt,
    state,
    note: note && scrubber.diagnostic(note),
    sourcePlan: planHash,
  };
  yield { kind: "plan", plan };
  yield* judgeEntries(scorers, scrubber);
  for (let condition = 0; condition < conditionCount(plan); condition++) {
    const key = { run: run.key, condition };
    const grades = gradeHistory(store, key).filter(isListed);
    const responses = responsesOf(store, key);
    const { failure } = conditionState(store, key);
    const starts = mapStrings(startsOf(store, key), scrubber.diagnostic);
    for (const { step, at, ...stored } of responses) {
      const response = publicResponse(stored.response, scrubber);
      // The grade must follow from what the bundle holds, under the version that writes it.
      const rules = regrade(plan, condition, step, response);
      if (outcomeText(rules) !== outcomeText(stored.rules)) onRegrade();
      yield { kind: "response", condition, step, at, response, rules };
    }
    for (const { step, scorer, grade } of grades)
      yield { kind: "grade", condition, step, scorer, grade: publicGrade(grade, scrubber) };
    const cursor = responses.length;
    yield { kind: "condition", condition, cursor, failure: failure && scrubber.diagnostic(failure), starts };
  }
  for (const { reply, grade, ...trial } of trials.filter(isListed))
    yield { kind: "trial", ...trial, reply: scrubber.evidence(reply), grade: publicGrade(grade, scrubber) };
}

/** A run as one file, a line at a time. Its figures are computed from those lines alone, as `verify` will do. */
export function* exportBundle(store: Store, run: Run, options: BundleOptions = {}): Generator<string> {
  const { env = process.env, folders = [store.home, process.cwd(), homedir()] } = options;
  const copy = memoryStore();
  const loader = new Loader(copy);
  const chain = createHash("sha256");
  let [lines, regraded] = [0, 0];
  const write = (entry: Entry) => {
    const { line, hash } = sealed(entry);
    chain.update(hash);
    lines++;
    return line;
  };
  try {
    for (const entry of entriesOf(store, run, { env, folders }, () => regraded++)) {
      loader.add(entry);
      yield write(entry);
    }
    yield write({ kind: "figures", figures: figuresOf(copy, present(loader.finish(), "run")) });
    const hash = chain.digest("hex");
    yield sealed({ kind: "end", lines, hash }).line;
    options.onEnd?.({ hash, regraded });
  } finally {
    copy.close();
  }
}
