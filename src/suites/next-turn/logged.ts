// People from a user's own chat logs.
import { groupBy } from "../../support/collections.js";
import { readDocument } from "../../support/document.js";
import { InputError } from "../../support/errors.js";
import type { Cohort, Exchange } from "./cohort.js";
import { goldSchema } from "./gold.js";
import { historyBefore, type LogMessage, readSessions, type Session, turnsOf } from "./logs.js";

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

const filesOf = (history: readonly Session[]) =>
  Object.fromEntries(
    history.map(({ messages }, index) => [`session-${index + 1}.txt`, transcript(messages)]),
  );

const exchangesIn = (messages: readonly LogMessage[]): Exchange[] =>
  messages.flatMap(({ role, text }, index) => {
    const previous = messages[index - 1];
    return role === "user" && previous?.role === "assistant" ? { prompt: previous.text, message: text } : [];
  });

export function loggedCohort(suite: string, logs: string, oracles: string): Cohort {
  const sessions = readSessions(logs);
  const { value: gold, at } = readDocument(oracles, goldSchema);
  const known = new Map(sessions.flatMap(turnsOf).map((turn) => [turn.id, turn]));
  const heldOut = Object.entries(gold.turns).map(([id, labelled]) => {
    const turn = known.get(id);
    if (turn?.message === labelled.message) return { ...turn, ...labelled };
    throw new InputError(
      `${at(["turns", id])}: the logs no longer hold this message. Restore them, or import them again.`,
    );
  });
  if (heldOut.length === 0) throw new InputError(`${at(["turns"])}: is empty. Import the logs again.`);
  const people = [...groupBy(heldOut, ({ session }) => session.person)].map(([id, turns], index, all) => {
    const cutoff = Math.min(...turns.map(({ session }) => session.start));
    const [next = ""] = all[(index + 1) % all.length] ?? [];
    return {
      id,
      turns,
      own: historyBefore(sessions, id, cutoff),
      other: historyBefore(sessions, next, cutoff),
    };
  });
  return {
    people: people.map(({ id, turns, own, other }) => {
      const history = own.slice(-shown.sessions);
      return {
        id,
        turns: turns.map(({ session: _, before, ...turn }) => {
          const latest = before.slice(-shown.messagesBefore);
          return { ...turn, conversation: transcript(latest), earlier: exchangesIn(latest) };
        }),
        history: {
          files: filesOf(history),
          exchanges: history.flatMap(({ messages }) => exchangesIn(messages)),
        },
        otherFiles: filesOf(other.slice(-shown.sessions)),
      };
    }),
    labelledBy: gold.labelledBy,
    ceiling: 1,
    linesAfter: 1,
    audit: () =>
      people.flatMap(({ id, turns, own }) => {
        const history = own.map(({ messages }) => transcript(messages));
        if (history.length === 0)
          return `${suite}: no session of ${id} ended before their held-out turns. Hold out later ones.`;
        const copied = turns.find(({ session }) => history.includes(transcript(session.messages)));
        return copied
          ? `${suite}: the session of ${copied.id} is in the history too, under another id. Remove the copy.`
          : [];
      }),
  };
}
