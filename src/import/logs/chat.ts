// Requests to a model with their responses, in the wrappers that loggers put round them, and plain transcripts.
import { readAnswer, readRequest } from "../../model/tap/prompt.js";
import { parseJson } from "../../support/json.js";
import { isRecord, type LogFormat, roleOf, type Sinks, timeOf } from "./format.js";
import type { Call } from "./rounds.js";
import { Waiting } from "./spool.js";

type Fields = Record<string, unknown>;

const requestFields = [
  "request",
  "request_body",
  "requestBody",
  "req",
  "reqPayload",
  "proxy_server_request",
  "body",
  "params",
  "kwargs",
  "input",
];
const responseFields = [
  "response",
  "response_body",
  "responseBody",
  "res",
  "respPayload",
  "result",
  "completion",
  "output",
];
const conversationFields = [
  "conversation_id",
  "conversationId",
  "session_id",
  "sessionId",
  "thread_id",
  "threadId",
];

/** A logger may keep a body as text. */
const opened = (value: unknown) => (typeof value === "string" ? (parseJson(value) ?? value) : value);

function firstOf(records: unknown[], fields: string[]): unknown {
  return records
    .flatMap((record) => (isRecord(record) ? fields.map((field) => record[field]) : []))
    .find((value) => value !== undefined && value !== null && value !== "");
}

function requestIn(value: unknown, depth = 0): Fields | undefined {
  if (!isRecord(value) || depth > 2) return undefined;
  const inner = requestFields.map((field) => requestIn(opened(value[field]), depth + 1)).find(Boolean);
  const messages = opened(value.messages);
  if (inner || Array.isArray(messages)) return inner ?? { ...value, messages };
  return "model" in value && (typeof value.input === "string" || Array.isArray(value.input))
    ? value
    : undefined;
}

const callsTool = /"(?:tool_calls|function_call)":\s*\[?\{|"type":\s*"(?:tool_use|function_call)"/;

/** Null for a call that failed, and undefined for a response of no known shape. */
function answerIn(response: unknown): Call["answer"] | undefined {
  const parsed = opened(response);
  if (typeof response === "string" && !/^(?:data|event):/.test(response.trimStart()) && !isRecord(parsed))
    return { text: response, aside: false };
  if (isRecord(parsed)) {
    if (parsed.error || parsed.type === "errored" || Object.keys(parsed).length === 0) return null;
    const inner = parsed.body ?? parsed.message;
    if (inner) return answerIn(inner);
    if (!["choices", "content", "output", "tool_calls"].some((field) => field in parsed)) return undefined;
  }
  const body = Array.isArray(parsed)
    ? parsed.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("")
    : isRecord(parsed)
      ? JSON.stringify(parsed)
      : `${String(parsed)}\n\n`;
  return { text: readAnswer(body).text, aside: callsTool.test(body) };
}

const plainRoles = ["system", "user", "assistant"] as const;

/** Null for a message with no role. */
function saidIn(message: unknown): Call["messages"] | null {
  if (!isRecord(message) || typeof message.role !== "string") return null;
  const { content, tool_calls } = message;
  const written = roleOf(message.role);
  const role = plainRoles.find((one) => one === written);
  // Most messages are plain text, and are logged again with every later request. The full reader takes ten times as long.
  if (role && typeof content === "string" && content !== "" && !tool_calls) return [{ role, text: content }];
  return readRequest({ messages: [{ ...message, role: written }] }, "chat")?.turns ?? null;
}

function messagesIn({ messages, ...request }: Fields) {
  const said = Array.isArray(messages) ? messages.map(saidIn) : [];
  const read = readRequest({ ...request, tools: [] }, messages ? "messages" : "responses");
  return (
    read && {
      ...read,
      turns: [...read.turns, ...said.flatMap((one) => one ?? [])],
      isWhole: !said.includes(null),
    }
  );
}

export function chatFormat({ calls, tally, spool }: Sinks): LogFormat {
  /** A batch's requests and its responses are in two files. */
  const requests = new Waiting<Call>(spool, "request");
  const responses = new Waiting<Call>(spool, "response");
  const join = (request: Call, response: Call) =>
    calls.add({ ...request, where: response.where, answer: response.answer });

  return {
    name: "Chat Completions",
    record(record, { file, where, continues }) {
      const request = requestIn(record);
      const response = "choices" in record ? record : firstOf([record], responseFields);
      // A proxy may log a request and its response on two lines.
      const isHalf = !("messages" in record) && (request === undefined) !== (response === undefined);
      const pairing = firstOf([record], isHalf ? ["custom_id", "request_id", "requestId"] : ["custom_id"]);
      const batch = typeof pairing === "string" ? pairing : null;
      const read = request && messagesIn(request);
      const answer = response === undefined ? null : answerIn(response);
      const isResponse = batch !== null || firstOf([record, opened(response)], ["choices"]) !== undefined;
      if (!read && !isResponse) return false;
      if (answer === undefined) tally.bad(where, "its response has no known shape");
      else if (read && !read.isWhole) tally.bad(where, "one of its messages has no role");
      if (answer === null && (response !== undefined || record.error)) tally.chore("error");

      const named = (value: unknown) =>
        typeof value === "string" || typeof value === "number" ? String(value) : null;
      const at = timeOf(
        firstOf([record], ["timestamp", "startTime", "created_at", "time"]) ??
          firstOf([response], ["created"]),
      );
      const isSent = response !== undefined || batch !== null || Boolean(record.error);
      const isKept = !read || read.storedPrompt || read.previous !== null || read.conversation !== null;
      const call: Call = {
        where,
        at,
        id: batch ?? named(firstOf([response, record], ["id", "request_id"]) ?? at),
        conversation:
          named(firstOf([record, record.metadata, request?.metadata], conversationFields)) ??
          read?.conversation ??
          null,
        model: read?.model || named(firstOf([record, response], ["model"])) || "",
        messages: read ? [...read.standing, ...read.turns] : [],
        answer: answer ?? null,
        prompt: isKept
          ? { kind: "unknown" }
          : isSent
            ? { kind: "request", file: file.name }
            : { kind: "transcript" },
        continues,
      };
      if (batch === null || (read && response !== undefined)) calls.add(call);
      else {
        const other = (read ? responses : requests).take(batch);
        if (!other) (read ? requests : responses).put(batch, call);
        else if (read) join(call, other);
        else join(other, call);
      }
      return true;
    },
    finish() {
      for (const waiting of [requests, responses]) for (const call of waiting.left()) calls.add(call);
    },
  };
}
