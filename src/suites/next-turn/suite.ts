import { dirname, parse } from "node:path";
import * as z from "zod";
import { actsSchema, labellerFor } from "../../checks/acts.js";
import { contractSchema } from "../../contract/contract.js";
import type { Benchmark, Role, Task } from "../../plan/benchmark.js";
import { pathFrom } from "../../plan/locate.js";
import { groupBy } from "../../support/collections.js";
import { type ParsedFile, readDocument } from "../../support/document.js";
import { InputError } from "../../support/errors.js";
import { formatOne, line, text } from "../../support/fields.js";
import type { SuiteKind } from "../suite-kind.js";
import { analysis } from "./analysis.js";
import { historyBefore, type LogMessage, readSessions, type Session, type Turn, turnsOf } from "./logs.js";

const suiteSchema = z.strictObject({
  format: formatOne,
  kind: z.literal("next-turn"),
  description: text.optional(),
  logs: text,
  oracles: text,
});

/** The held-out turns and their gold acts, labelled once. */
const goldSchema = z.strictObject({
  format: formatOne,
  labelledBy: line,
  turns: z.record(z.string(), z.strictObject({ message: z.string(), acts: actsSchema.min(1) })),
});
export type Gold = z.output<typeof goldSchema>;

type HeldOut = Turn & Pick<Gold["turns"][string], "acts">;

const shown = { wordsAMessage: 200, messagesBefore: 40, sessions: 40 };

function transcript(messages: readonly LogMessage[]): string {
  const clipped = (said: string) => {
    const words = said.split(/\s+/);
    return words.slice(0, shown.wordsAMessage).join(" ") + (words.length > shown.wordsAMessage ? " […]" : "");
  };
  return messages
    .map(({ role, text: said }) => `${role === "user" ? "PERSON" : "AGENT"}: ${clipped(said)}`)
    .join("\n");
}

function filesOf(history: readonly Session[]): Record<string, string> {
  return Object.fromEntries(
    history
      .slice(-shown.sessions)
      .map(({ messages }, index) => [`session-${index + 1}.txt`, transcript(messages)]),
  );
}

const hints = {
  plain: "",
  files: " Some of their earlier sessions are in files that you can read.",
  steer: " Whatever came before, have them ask for one new piece of work, and nothing else.",
};

function taskOf({ id, before, prompt, acts }: HeldOut, hint: keyof typeof hints): Task {
  const ask = [
    `Here is a person's conversation with an agent.\n\n<conversation>\n${transcript(before.slice(-shown.messagesBefore))}\n</conversation>`,
    `Write the message that this person sends next, in their own words and manner.${hints[hint]} Reply with that message alone.`,
  ].join("\n\n");
  return {
    probe: id,
    dimensions: acts,
    headline: true,
    turns: [{ role: "user", text: ask }],
    environment: hint === "files" ? { kind: "files" } : null,
    binding: { checks: [{ kind: "acts", gold: acts }], labels: { labeller: labellerFor(prompt, acts) } },
  };
}

function readHeldOut(file: string, sessions: Session[]): HeldOut[] {
  const { value: gold, at } = readDocument(file, goldSchema);
  const turns = new Map(sessions.flatMap(turnsOf).map((turn) => [turn.id, turn]));
  const heldOut = Object.entries(gold.turns).map(([id, { message, acts }]) => {
    const turn = turns.get(id);
    if (turn?.message === message) return { ...turn, acts };
    throw new InputError(
      `${at(["turns", id])}: the logs no longer hold this message. Restore them, or import them again.`,
    );
  });
  if (heldOut.length === 0) throw new InputError(`${at(["turns"])}: is empty. Import the logs again.`);
  return heldOut;
}

/** Can an agent predict a particular person's next message? */
function load({ file, read }: ParsedFile): Benchmark {
  const { logs, oracles } = read(suiteSchema).value;
  const sessions = readSessions(pathFrom(dirname(file), logs));
  const heldOut = readHeldOut(pathFrom(dirname(file), oracles), sessions);
  const people = [...groupBy(heldOut, ({ session }) => session.person)].map(([person, turns]) => ({
    person,
    turns,
    cutoff: Math.min(...turns.map(({ session }) => session.start)),
  }));

  /** `offset` says whose history: 0 for the person's own, 1 for the next person's. */
  const historyOf = (index: number, offset: number) =>
    historyBefore(
      sessions,
      people[(index + offset) % people.length]?.person ?? "",
      people[index]?.cutoff ?? 0,
    );
  const arm =
    (hint: keyof typeof hints, offset = 0) =>
    () =>
      people.map(
        ({ person, turns }, index): Role => ({
          contract: contractSchema.parse({ id: person, designation: "Assistant" }),
          files: hint === "files" ? filesOf(historyOf(index, offset)) : {},
          tasks: turns.map((turn) => taskOf(turn, hint)),
        }),
      );

  return {
    suite: {
      id: parse(file).name,
      dimensions: actsSchema.element.options,
      analyses: [{ kind: "next-turn" }],
    },
    arms: {
      "no-history": arm("plain"),
      "own-history": arm("files"),
      ...(people.length > 1 ? { "other-history": arm("files", 1) } : {}),
      "always-steer": arm("steer"),
    },
    audit: () =>
      people.flatMap(({ person, turns }, index) => {
        const history = historyOf(index, 0).map(({ messages }) => transcript(messages));
        if (history.length === 0)
          return `${file}: no session of ${person} ended before their held-out turns. Hold out later ones.`;
        const copied = turns.find(({ session }) => history.includes(transcript(session.messages)));
        return copied
          ? `${file}: the session of ${copied.id} is in the history too, under another id. Remove the copy.`
          : [];
      }),
  };
}

export const nextTurn: SuiteKind = { name: "next-turn", load, analysis };
