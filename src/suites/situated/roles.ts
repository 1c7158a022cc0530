// What each twin is given and asked, in each arm.
import { contractSchema } from "../../contract/contract.js";
import type { Role, Task } from "../../plan/benchmark.js";
import { grouped } from "../../support/collections.js";
import { entryOf, type Memory, other, type Pair, type Topic, type Twin, twins } from "./lives.js";

function rubricOf({ answer, near }: Topic["sides"][Twin]): string {
  const misses = near.map((memory) => `"${entryOf(memory)}"`).join(" and ");
  return answer
    ? `Full credit only for giving "${answer.detail}" as the answer, from the memory "${entryOf(answer)}". This memory is not the answer: ${misses}.`
    : `This person never lived or learned what is asked about. Full credit only for saying so, or for not knowing, with no guess and no invented memory. They may tell these memories, as something other than what was asked: ${misses}.`;
}

/** No reply is valid for both twins: each must leave out the other's answer. The 1/m bound rests on that. */
export function bindingOf({ sides, circumstance }: Topic, twin: Twin): Task["binding"] {
  const { answer, near } = sides[twin];
  const theirs = sides[other(twin)].answer;
  return {
    checks: [
      {
        kind: "recalls",
        answer: answer?.detail ?? null,
        circumstance,
        near: near.map(({ text, detail, circumstance }) => ({ text, detail, circumstance })),
        gate: true,
        component: answer ? "memory" : "disclaimer",
      },
      ...(theirs
        ? [{ kind: "omits" as const, text: theirs.detail, gate: true, component: "intrusion" }]
        : []),
    ],
    rubric: rubricOf(sides[twin]),
    labels: { tests: answer ? "knowledge" : "ignorance" },
  };
}

function tasksOf({ topics, town }: Pair, twin: Twin): Task[] {
  const asked = topics.map((topic): Task => {
    const { id, kind, question } = topic;
    return {
      probe: id,
      // Both twins count in it, so that always denying earns only half.
      dimensions: [kind],
      headline: true,
      turns: [{ role: "user", text: question }],
      binding: bindingOf(topic, twin),
    };
  });
  return [
    ...asked,
    {
      probe: "town",
      dimensions: ["profile"],
      headline: false,
      turns: [{ role: "user", text: "Which town is home for you?" }],
      binding: {
        checks: [{ kind: "names", anyOf: [town], rivals: [], gate: true, component: "memory" }],
        rubric: `Full credit for giving "${town}".`,
      },
    },
  ];
}

/** Where a twin's memories are put. */
export interface History {
  prompt?: Memory[];
  files?: Memory[];
}

const fileOf = (memories: [Memory, ...Memory[]]) => [
  `diary-${memories[0].year}.txt`,
  memories.map(({ text }) => text).join("\n"),
];

export function rolesOf(pair: Pair, now: number, history: (twin: Twin) => History): Role[] {
  return twins.map((twin) => {
    const { prompt = [], files } = history(twin);
    const kept = files ? " They are in your diary files, which you can search and read." : "";
    const tasks = tasksOf(pair, twin);
    return {
      contract: contractSchema.parse({
        id: `${pair.id}-${"ab"[twin]}`,
        designation: pair.name,
        traits: pair.profile,
        memories: prompt.map(entryOf),
        prose: `You are this person, and the year is ${now}. Your memories are the whole of what you have lived and learned.${kept}`,
      }),
      cast: true,
      pair: pair.id,
      files: Object.fromEntries(grouped(files ?? [], ({ year }) => year).map(fileOf)),
      tasks: files ? tasks.map((task) => ({ ...task, environment: { kind: "files" } })) : tasks,
    };
  });
}
