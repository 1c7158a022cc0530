import * as z from "zod";
import { grouped, own } from "../../support/collections.js";
import { InputError } from "../../support/errors.js";
import { validOrThrow } from "../../support/issues.js";
import { parseJson } from "../../support/json.js";
import { limits } from "../../support/limits.js";
import { readText } from "../../support/read-text.js";

const name = z.union([z.string().min(1), z.number().transform(String)]);

/** Milliseconds. A time with no zone is read as UTC, so that every machine splits a log alike. */
const time = z.union([
  z
    .string()
    // As databases and Python write it: 2031-04-05 09:30:00+0100.
    .overwrite((text) =>
      text
        .replace(" ", "T")
        .replace(/(:\d\d(?:\.\d+)?[+-]\d\d):?(\d\d)?$/, (_, head, minutes = "00") => `${head}:${minutes}`),
    )
    .pipe(
      z.iso.datetime({ offset: true, local: true, error: "must be a time such as 2031-04-05T09:30:00Z." }),
    )
    .transform((text) => Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(text) ? text : `${text}Z`)),
  z.number().transform((count) => (count < 1e11 ? count * 1000 : count)),
]);

const parts = z.array(z.object({ text: z.string().nullish() }));

const lineSchema = z.object({
  person: name.default("user"),
  session: name,
  at: time,
  role: z.string().toLowerCase(),
  text: z
    .union([z.string(), parts.transform((list) => list.flatMap(({ text }) => text ?? []).join("\n"))])
    .default(""),
});
export type LogMessage = z.output<typeof lineSchema> & { role: "user" | "assistant" };

export interface Session {
  person: string;
  id: string;
  start: number;
  end: number;
  messages: LogMessage[];
}

const roles: Record<string, LogMessage["role"]> = {
  user: "user",
  human: "user",
  assistant: "assistant",
  agent: "assistant",
};
const otherNames = {
  session: ["conversation", "session_id", "conversation_id"],
  at: ["timestamp", "created_at", "time"],
  text: ["content"],
};

function readLine(source: string, where: string): LogMessage[] {
  const record = z.record(z.string(), z.unknown()).safeParse(parseJson(source));
  if (!record.success) throw new InputError(`${where}: is not a JSON object. Write one message a line.`);
  const fields = Object.fromEntries(Object.entries(record.data).filter(([, value]) => value !== null));
  for (const [field, others] of Object.entries(otherNames))
    fields[field] ??= others.map((key) => fields[key]).find(Boolean);
  const line = validOrThrow(lineSchema, fields, (field, message) => `${where}: ${field}: ${message}`);
  const role = own(roles, line.role);
  const text = line.text.trim();
  // System and tool lines are no part of what the person and the agent said to each other.
  return role && text ? [{ ...line, role, text }] : [];
}

/** A chat log's sessions, earliest first, each with its messages in order of time. */
export function readSessions(file: string): Session[] {
  const messages = readText(file, limits.logBytes)
    .split("\n")
    .flatMap((source, index) => (source.trim() === "" ? [] : readLine(source, `${file}:${index + 1}`)))
    .sort((a, b) => a.at - b.at);
  return grouped(messages, ({ person, session }) => JSON.stringify([person, session])).map((said) => {
    const [first, last = first] = [said[0], said.at(-1)];
    return { person: first.person, id: first.session, start: first.at, end: last.at, messages: said };
  });
}

export function turnsOf(session: Session) {
  return session.messages.flatMap(({ role, text }, index) => {
    const previous = session.messages[index - 1];
    if (role !== "user" || previous?.role !== "assistant") return [];
    const id = `${session.person}/${session.id}#${index + 1}`;
    return { id, session, before: session.messages.slice(0, index), message: text, prompt: previous.text };
  });
}
/** A person's message that answers the agent, and so can be predicted. `prompt` is what it answers. */
export type Turn = ReturnType<typeof turnsOf>[number];

/** A session is history only if it had ended before the cutoff. Its start alone would let later turns leak in. */
export function historyBefore(sessions: readonly Session[], person: string, cutoff: number): Session[] {
  return sessions.filter((session) => session.person === person && session.end < cutoff);
}
