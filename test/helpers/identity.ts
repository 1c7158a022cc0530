import { standingPrompt } from "../../src/agent/prompt.js";
import { gradeByRules } from "../../src/checks/score.js";
import { contractSchema } from "../../src/contract/contract.js";
import { standIn } from "../../src/controls/stand-in.js";
import { casesOf } from "../../src/plan/compile.js";
import { askedIn } from "../../src/plan/lint/flaw.js";
import { manifestSchema } from "../../src/plan/manifest.js";
import { readSuite } from "../../src/plan/suite.js";
import { parseFile } from "../../src/support/document.js";

const suites = {
  identity: readSuite(parseFile("probes/identity.yaml")),
  character: readSuite(parseFile("probes/character.yaml")),
};

/** A contract's case of a shipped suite, then its twin's if it has one. */
export function casesFor(fields, suite = "identity", seed = 1) {
  return casesOf(
    manifestSchema.parse({ seed }),
    [contractSchema.parse({ id: "x", ...fields })],
    [suites[suite]],
  );
}

/** Scores a stand-in on a case with no process between them, showing it the version that is in force. */
export function play(subject, manner) {
  return Promise.all(
    askedIn(subject).map(async (asked) => {
      const contract = subject.versions.find(({ version }) => version === asked.contractVersion);
      const system = standingPrompt(subject.script.options, contract);
      const { text } = await standIn(manner).complete({ system, messages: asked.spoken.turns, tools: [] });
      return { ...asked, text, score: gradeByRules(asked.binding, { text }).grade };
    }),
  );
}
