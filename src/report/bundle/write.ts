import { createHash } from "node:crypto";
import { homedir } from "node:os";
import type { Grader } from "../../judge/config.js";
import { specOf } from "../../model/config.js";
import { conditionCount } from "../../plan/plan.js";
import { gradeHistory, gradersOf, gradesOf, type Scorer } from "../../store/grades.js";
import { promptsOf } from "../../store/prompts.js";
import { conditionState, responsesOf, startsOf } from "../../store/responses.js";
import type { Run } from "../../store/runs.js";
import { gradeUnder, scoringOf } from "../../store/scoring.js";
import { memoryStore, type Store } from "../../store/store.js";
import { trialHistory } from "../../store/trials.js";
import { present } from "../../support/errors.js";
import { mapStrings } from "../../support/json.js";
import { ownVersion } from "../../support/package-root.js";
import { figuresOf } from "./figures.js";
import { bundleFormat, type Entry } from "./format.js";
import { sealed } from "./lines.js";
import { Loader } from "./load.js";
import { Regrades } from "./regrades.js";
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
  /** Adds the requests that came through the tap. */
  prompts?: boolean;
  /** Told of the bundle's hash, and of how many grades by rules differ from the store's. */
  onEnd?(end: { hash: string; regraded: number }): void;
}

function judgeEntries(graders: Scorer<Grader>[], scrubber: Scrubber): Entry[] {
  const names = publicNames(graders, "judge", scrubber);
  return graders.map(({ hash, ...config }, index) => {
    let judge: Grader = mapStrings(publicJudge(config), scrubber.evidence);
    // A local server may name its model by a path.
    const spec = "model" in config && config.model ? specOf(config.model) : "spec" in judge ? judge.spec : "";
    const shown = scrubber.diagnostic(spec);
    if (judge.kind === "reader" && shown !== spec) judge = { ...judge, model: null };
    if (judge.kind === "withheld" || (judge.kind === "model" && shown !== spec))
      judge = { kind: "withheld", name: judge.name, spec: shown, rubric: judge.rubric };
    return { kind: "judge", hash, judge: { ...judge, name: present(names[index], "name") } };
  });
}

function* entriesOf(store: Store, run: Run, secrets: Private, withPrompts: boolean): Generator<Entry> {
  // Grades are read before what they grade, so a run that is still going gives none without its response.
  const trials = trialHistory(store, run.key);
  const scorers = gradersOf(store, run.key);
  const scoring = scoringOf(store, run.key);
  const isListed = ({ scorer }: { scorer: string }) => scorers.some(({ hash }) => hash === scorer);
  const scrubber = new Scrubber(secrets, withheldFrom([...run.plan.targets, ...scorers]));
  const plan = publicPlan(run.plan, scrubber);
  const { id, createdAt, state, note, planHash } = run;
  yield {
    kind: "selfsame-bundle",
    format: bundleFormat,
    rules: scoring.version,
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
    const standing = gradesOf(store, key);
    for (const stored of responses) {
      const { step, at, response } = stored;
      const rules = gradeUnder(scoring.version, run, scoring, {
        ...stored,
        condition,
        grades: standing.get(step),
      });
      yield {
        kind: "response",
        condition,
        step,
        at,
        response: publicResponse(response, scrubber),
        rules: mapStrings(rules, scrubber.evidence),
      };
    }
    for (const { step, ...prompt } of withPrompts ? promptsOf(store, key) : [])
      yield { kind: "prompt", condition, step, prompt: mapStrings(prompt, scrubber.evidence) };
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
    const regrades = new Regrades();
    for (const stored of entriesOf(store, run, { env, folders }, options.prompts ?? false)) {
      // A grade must follow from what the bundle holds, which may lack a secret that the reply had.
      const entry = regrades.of(stored, () => regraded++);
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
