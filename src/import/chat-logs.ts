import pLimit from "p-limit";
import { stringify } from "yaml";
import * as z from "zod";
import { type Act, actsSchema, labelByCues, labellerFor } from "../checks/acts.js";
import { labelReply } from "../judge/judge.js";
import type { Model } from "../protocol/model.js";
import { ModelError } from "../protocol/model-error.js";
import { historyBefore, readSessions, type Session, type Turn, turnsOf } from "../suites/next-turn/logs.js";
import type { Gold } from "../suites/next-turn/suite.js";
import { groupBy } from "../support/collections.js";
import { InputError } from "../support/errors.js";
import { withoutSecrets } from "../support/secrets.js";

const turnsEach = 10;
const longestMessage = 4000;

export interface Labeller {
  name: string;
  label(turn: Turn): Promise<Act[]>;
}

export const cueLabeller: Labeller = {
  name: "cue words",
  label: async ({ message }) => labelByCues(message),
};

export function modelLabeller(model: Model, spec: string, signal: AbortSignal): Labeller {
  return {
    name: `${spec} (model-labelled)`,
    async label({ id, prompt, message }) {
      const grade = await labelReply(model, labellerFor(prompt, []), message, signal);
      if (grade.status === "ungraded")
        throw new ModelError("failed", `${spec} could not label ${id}: ${grade.reason}`);
      return z.object({ labels: actsSchema }).parse(grade.detail).labels;
    },
  };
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

/** A `next-turn` suite built from a user's own chat logs, by path. Its gold acts are labelled here, once. */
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
  const limit = pLimit(4);
  const labelled = await Promise.all(
    turns.map((turn) =>
      limit(async () => [turn.id, { message: turn.message, acts: await labeller.label(turn) }]),
    ),
  );
  const gold: Gold = { format: 1, labelledBy: labeller.name, turns: Object.fromEntries(labelled) };
  const lines = sessions.flatMap(({ messages }) =>
    messages.map((one) => `${JSON.stringify({ ...one, at: new Date(one.at) })}\n`),
  );
  return {
    files: {
      "probes/logs.jsonl": lines.join(""),
      "probes/next-turn.yaml": stringify({
        format: 1,
        kind: "next-turn",
        logs: "logs.jsonl",
        oracles: "../oracles/next-turn.yaml",
      }),
      "oracles/next-turn.yaml": stringify(gold, { lineWidth: 0 }),
      "campaign.yaml": stringify({
        format: 1,
        name: "next-turn",
        suites: ["probes/next-turn.yaml"],
        targets: ["control:faithful"],
      }),
    },
    notes: [
      `Held out ${turns.length} turns, labelled by ${labeller.name}. A run sends these people's messages to its targets.`,
      ...people.flatMap((one) =>
        one.turns.length === 0 ? `Left out ${one.person}, who has no earlier session to learn from.` : [],
      ),
    ],
  };
}
