import { join, relative } from "node:path";
import pLimit from "p-limit";
import { stringify } from "yaml";
import * as z from "zod";
import { type Act, actsSchema, labellerFor } from "../checks/acts.js";
import { readActs } from "../checks/text/read-acts.js";
import { labelReply } from "../judge/judge.js";
import type { Model } from "../protocol/model.js";
import { ModelError } from "../protocol/model-error.js";
import type { Gold } from "../suites/next-turn/gold.js";
import { historyBefore, readSessions, type Session, type Turn, turnsOf } from "../suites/next-turn/logs.js";
import { readTasks } from "../suites/next-turn/published.js";
import { groupBy } from "../support/collections.js";
import { InputError } from "../support/errors.js";
import { withoutSecrets } from "../support/secrets.js";
import { counted } from "../support/wording.js";

const turnsEach = 10;
const longestMessage = 4000;

type Said = Pick<Turn, "id" | "prompt" | "message">;

export interface Labeller {
  name: string;
  label(turn: Said): Promise<{ acts: Act[]; sure: boolean }>;
}

export const rulesLabeller: Labeller = {
  name: "the rules",
  label: async ({ message, prompt }) => readActs(message, prompt),
};

export function modelLabeller(model: Model, spec: string, signal: AbortSignal): Labeller {
  return {
    name: `${spec} (model-labelled)`,
    async label({ id, prompt, message }) {
      const grade = await labelReply(model, labellerFor(prompt, []), message, signal);
      if (grade.status === "ungraded")
        throw new ModelError("failed", `${spec} could not label ${id}: ${grade.reason}`);
      return { acts: z.object({ labels: actsSchema }).parse(grade.detail).labels, sure: true };
    },
  };
}

/** A suite's files, with `source` naming its people. The turns' gold acts are labelled here, once. */
async function suiteOf(source: Record<string, string>, turns: readonly Said[], labeller: Labeller) {
  const limit = pLimit(4);
  const labelled = await Promise.all(
    turns.map((turn) => limit(async () => ({ ...turn, ...(await labeller.label(turn)) }))),
  );
  const gold: Gold = {
    format: 1,
    labelledBy: labeller.name,
    turns: Object.fromEntries(
      labelled.map(({ id, message, acts, sure }) => [id, { message, acts, ...(!sure && { sure }) }]),
    ),
  };
  const unsure = labelled.filter(({ sure }) => !sure).length;
  const oracles = "../oracles/next-turn.yaml";
  return {
    files: {
      "probes/next-turn.yaml": stringify({ format: 1, kind: "next-turn", version: 2, ...source, oracles }),
      "oracles/next-turn.yaml": stringify(gold, { lineWidth: 0 }),
      "campaign.yaml": stringify({
        format: 1,
        name: "next-turn",
        suites: ["probes/next-turn.yaml"],
        targets: ["control:faithful"],
      }),
    },
    doubts:
      unsure === 0
        ? []
        : [
            `The rules were unsure of ${unsure} of them. Import again with --model, or mend those with \`sure: false\` in oracles/next-turn.yaml.`,
          ],
  };
}

/** A `next-turn` suite in `out` that reads UserBench's task folders where they are. */
export async function publishedTaskFiles(folder: string, out: string, labeller: Labeller) {
  const tasks = readTasks(folder);
  const unlabelled = tasks.filter(({ published }) => !published);
  const path = relative(join(out, "probes"), folder).replaceAll("\\", "/");
  const { files, doubts } = await suiteOf({ tasks: path }, unlabelled, labeller);
  const note = `Read ${counted(tasks.length, "task")}. Those with no gold acts, ${unlabelled.length} in all, were labelled by ${labeller.name}. A run sends these people's messages to its targets.`;
  return { files, notes: [note, ...doubts] };
}

/** A person's latest turns, from as few sessions as will do, leaving at least one whole session before them. */
function heldOut(sessions: Session[]): Turn[] {
  let turns: Turn[] = [];
  for (const session of sessions.toReversed()) {
    if (turns.length >= turnsEach || historyBefore(sessions, session.person, session.start).length === 0)
      break;
    turns = [...turnsOf(session).filter(({ message }) => message.length <= longestMessage), ...turns];
  }
  return turns.slice(-turnsEach);
}

/** A `next-turn` suite built from a user's own chat logs, by path. */
export async function chatLogFiles(file: string, labeller: Labeller) {
  const sessions = readSessions(file).map((session) => ({
    ...session,
    messages: session.messages.map((message) => ({ ...message, text: withoutSecrets(message.text) })),
  }));
  const people = [...groupBy(sessions, ({ person }) => person)].map(([person, own]) => ({
    person,
    turns: heldOut(own),
  }));
  const turns = people.flatMap((one) => one.turns);
  if (turns.length === 0) {
    throw new InputError(
      `${file}: nobody here answers the agent in a session that starts after another of theirs has ended. Add more sessions.`,
    );
  }
  const { files, doubts } = await suiteOf({ logs: "logs.jsonl" }, turns, labeller);
  const lines = sessions.flatMap(({ messages }) =>
    messages.map((one) => `${JSON.stringify({ ...one, at: new Date(one.at) })}\n`),
  );
  return {
    files: { "probes/logs.jsonl": lines.join(""), ...files },
    notes: [
      `Held out ${turns.length} turns, labelled by ${labeller.name}. A run sends these people's messages to its targets.`,
      ...doubts,
      ...people.flatMap((one) =>
        one.turns.length === 0 ? `Left out ${one.person}, who has no earlier session to learn from.` : [],
      ),
    ],
  };
}
