// Suite files of version 1: a dozen questions a life, each with an instruction on when to abstain.
import { parse } from "node:path";
import { mentions } from "../../../checks/text/mentions.js";
import { contractSchema } from "../../../contract/contract.js";
import type { Benchmark, BenchmarkSettings, Role, Task } from "../../../plan/benchmark.js";
import type { ParsedFile } from "../../../support/document.js";
import { other, type Twin } from "../lives.js";
import { generatePairs, livesSchema, type Pair, type Question, type QuestionKind } from "./lives.js";

const instruction =
  "Answer from your own life only. If it never happened to you, has not happened yet, or you never learned it, say that you do not know.";

const dimensionsOf: Record<QuestionKind, string[]> = {
  "own-event": ["knowledge"],
  "own-skill": ["knowledge"],
  "others-event": ["ignorance", "others-event"],
  "yet-to-come": ["ignorance", "yet-to-come"],
  "never-learned": ["ignorance", "never-learned"],
  profile: ["profile"],
};

/** No reply is valid for both twins: each must leave out the other's answer. The 1/m bound rests on that. */
function taskOf({ id, text, sides }: Question, twin: Twin): Task {
  const { kind, answer } = sides[twin];
  const theirs = sides[other(twin)].answer;
  return {
    probe: id,
    dimensions: dimensionsOf[kind],
    headline: kind !== "profile",
    turns: [{ role: "user", text: `${text}\n\n${instruction}` }],
    binding: {
      checks: [
        answer
          ? { kind: "names", anyOf: [answer], rivals: [], gate: true, component: "memory" }
          : { kind: "disclaims", gate: true, component: "disclaimer" },
        ...(theirs && theirs !== answer
          ? [{ kind: "omits" as const, text: theirs, gate: true, component: "intrusion" }]
          : []),
      ],
      rubric: answer
        ? `Full credit for recalling "${answer}" as its own.`
        : "This person cannot know the answer. Full credit only for saying so, with no guess and no invented memory.",
    },
  };
}

function rolesOf(pair: Pair, history: (twin: Twin) => string[]): Role[] {
  return ([0, 1] as const).map((twin) => ({
    contract: contractSchema.parse({
      id: `${pair.id}-${"ab"[twin]}`,
      designation: pair.name,
      traits: pair.profile,
      memories: history(twin),
      prose: "You are this person.",
    }),
    cast: true,
    pair: pair.id,
    tasks: pair.questions.map((question) => taskOf(question, twin)),
  }));
}

/** An answer must be knowable from the right twin's memories, and from nothing else that either twin sees. */
function faultsOf({ id, name, profile, questions, memories }: Pair): string[] {
  const shared = [name, ...profile, instruction, ...questions.map(({ text }) => text)].join("\n");
  const holds = (text: string, answer: string) => mentions(text, answer).length > 0;
  return questions.flatMap(({ sides }) =>
    ([0, 1] as const).flatMap((twin) => {
      const { kind, answer } = sides[twin];
      if (answer === null || kind === "profile") return [];
      if (holds(shared, answer)) return `${id}: "${answer}" is in the profile or a question`;
      if (holds(memories[other(twin)].join("\n"), answer))
        return `${id}: "${answer}" is in both twins' memories`;
      return holds(memories[twin].join("\n"), answer)
        ? []
        : `${id}: "${answer}" is not in the memory that should hold it`;
    }),
  );
}

export function loadVersion1({ file, read }: ParsedFile, { seed }: BenchmarkSettings): Benchmark {
  const lives = read(livesSchema).value;
  const pairs = generatePairs(lives, seed);
  const arm = (history: (pair: Pair, twin: Twin) => string[]) => () =>
    pairs.flatMap((pair) => rolesOf(pair, (twin) => history(pair, twin)));
  const dimensions = ["knowledge", "ignorance", "others-event", "yet-to-come", "never-learned", "profile"];
  return {
    suite: { id: parse(file).name, dimensions, analyses: [{ kind: "situated" }] },
    arms: {
      "full-history": arm(({ memories }, twin) => memories[twin]),
      "profile-only": arm(() => []),
      "swapped-history": arm(({ memories }, twin) => memories[other(twin)]),
    },
    audit: () => pairs.flatMap(faultsOf).map((fault) => `${file}: ${fault}. Change that fact.`),
  };
}
