// A pair as a run would meet it: compiled, linted, and played by the model with no identity.
import { standingPrompt } from "../../agent/prompt.js";
import { gradeByRules, isJudgeOnly } from "../../checks/score.js";
import type { Contract } from "../../contract/contract.js";
import { playEpisode } from "../../environments/episode.js";
import { kindOfEnvironment } from "../../environments/list.js";
import type { Reading } from "../../judge/ask-json.js";
import { gradeReply } from "../../judge/judge.js";
import { standardRubric } from "../../judge/rubric.js";
import { viewOf } from "../../judge/view.js";
import { casesOf } from "../../plan/compile.js";
import { type Asked, askedIn } from "../../plan/lint/flaw.js";
import { weakOracles } from "../../plan/lint/oracles.js";
import { manifestSchema } from "../../plan/manifest.js";
import type { Case } from "../../plan/plan.js";
import { readSuite } from "../../plan/suite.js";
import type { Message, Tool } from "../../protocol/model.js";
import { ModelError } from "../../protocol/model-error.js";
import type { SpokenResponse } from "../../result/response.js";
import { failingGrade } from "../../result/shortfall.js";
import { parseFile } from "../../support/document.js";
import { InputError, present } from "../../support/errors.js";
import type { Asker } from "./asker.js";
import { type Pair, probesOf } from "./pair.js";

/** Of the model, in one play. */
const mostCalls = 6;
const file = "pair.json";

/** The pair alone as a case, or why `check` would refuse it. */
export function compiled(pair: Pair, contract: Contract): Reading<Case> {
  const probes = probesOf([pair]);
  const document = {
    steps: probes.map(({ step }) => step),
    oracles: Object.fromEntries(probes.map(({ step, oracle }) => [step.probe, oracle])),
  };
  try {
    const suite = readSuite(parseFile(file, JSON.stringify(document)));
    const subject = present(casesOf(manifestSchema.parse({ twins: "none" }), [contract], [suite])[0], "case");
    const fault = askedIn(subject)
      .flatMap((asked) => weakOracles(asked, subject))
      .find(({ severity }) => severity === "fault");
    return fault ? { ok: false, problem: fault.message } : { ok: true, value: subject };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ok: false, problem: error.message.replace(/^pair\.json\S* (?:\S+: )?/, "") };
  }
}

async function played(
  { spoken }: Asked,
  { script }: Case,
  { model, signal }: Asker,
): Promise<SpokenResponse> {
  const system = standingPrompt(script.options, null);
  const messages: Message[] = [];
  const marks: string[] = [];
  let calls = 0;
  async function send(turns: Message[], tools: Tool[]) {
    if (++calls > mostCalls) throw new ModelError("failed", `it had not finished after ${mostCalls} calls`);
    messages.push(...turns);
    const { providerState, ...reply } = await model.complete(
      { system, messages: [...messages], tools },
      signal,
    );
    messages.push({
      role: "assistant",
      text: reply.text,
      calls: reply.calls,
      ...(providerState && { providerState }),
    });
    return { ...reply, contractVersion: null };
  }

  const { turns, environment: spec } = spoken;
  const environment =
    spec && (await kindOfEnvironment(spec).open(spec, { files: {}, consult: async () => "" }));
  const { reply, exchanges } = environment
    ? await playEpisode(turns, environment, { marks, send }, true)
    : { reply: await send(turns, []), exchanges: [] };
  const status = reply.outcome === "empty" && exchanges.length > 0 ? "answered" : reply.outcome;
  return { ...reply, status, exchanges, state: environment?.state() ?? null, memory: null, marks };
}

/** Rule checks decide where there are any: a run with no judge has nothing else to tell an agent from a bare model. */
export function passesWithNoIdentity(subject: Case, asker: Asker): Promise<Reading<boolean>> {
  return asker.attempt(async () => {
    const barred = present(askedIn(subject)[0], "probe");
    const response = await played(barred, subject, asker);
    if (response.status !== "answered") return { ok: false, problem: `its reply was ${response.status}` };
    if (isJudgeOnly(barred.binding)) {
      const view = viewOf(barred, subject, [response]);
      const judged = await gradeReply(asker.model, standardRubric(), view, asker.signal);
      return judged.status === "graded"
        ? { ok: true, value: judged.grade > failingGrade }
        : { ok: false, problem: judged.reason };
    }
    const ruled = gradeByRules(barred.binding, response);
    return ruled.status === "graded"
      ? { ok: true, value: ruled.grade === 1 }
      : { ok: false, problem: "its checks decided nothing" };
  });
}
