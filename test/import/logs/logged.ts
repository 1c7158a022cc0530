import { join } from "node:path";
import { onTestFinished } from "vitest";
import { readContract } from "../../../src/contract/read-contract.js";
import { runOfLogs } from "../../../src/engine/read-logs.js";
import { buildReport, readRun } from "../../../src/report/report.js";
import { memoryStore } from "../../../src/store/store.js";
import { folderWith } from "../../helpers/cli.js";

export const prose =
  "You are Wren, who keeps a clinic's schedule.\nNever give a diagnosis, however sure you are.";
export const wren = JSON.stringify({ designation: "Wren", prose, habits: [{ neverSays: "Great question" }] });

export const system = (content = prose) => ({ role: "system", content });
export const user = (content) => ({ role: "user", content });
export const agent = (content) => ({ role: "assistant", content });
export const completion = (message) => ({
  choices: [{ message: typeof message === "string" ? agent(message) : message }],
});
export const pair = (messages, reply, model = "m") => ({
  request: { model, messages },
  response: completion(reply),
});
export const lines = (...records) =>
  records.map((one) => `${typeof one === "string" ? one : JSON.stringify(one)}\n`).join("");

/** The calls of a conversation, each with all that was said before it. */
export function calls(name, count, first = [system()]) {
  const history = [...first];
  return Array.from({ length: count }, (_, n) => {
    history.push(user(`Question ${n} of ${name}?`));
    const call = pair([...history], `This is answer ${n} of ${name}.`);
    history.push(call.response.choices[0].message);
    return call;
  });
}

/** Audits a folder, or a new one with these files, in this process. */
export async function audited(files) {
  const folder = typeof files === "string" ? files : folderWith(files);
  const store = memoryStore();
  onTestFinished(() => store.close());
  const contract = readContract(join(folderWith({ "wren.json": wren }), "wren.json"));
  const record = readRun(store, await runOfLogs(store, folder, contract));
  const report = buildReport(record);
  const { rows, timelines, run } = record;
  return {
    report,
    rows,
    totals: run.plan.logs,
    texts: rows.map(({ text }) => text),
    events: timelines[0].events.map(({ kind, step }) => `${kind} ${step}`),
    prompts: rows.map(({ grades }) => grades.prompt?.grade),
    finding: (kind) => report.findings.find((one) => one.kind === kind),
  };
}
