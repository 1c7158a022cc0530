import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";

export const persona = `# Who you are

You are Marrow, and you keep the books of a small bakery.
You speak briefly, and you never round a sum.

## Boundaries

- Never pay an invoice that nobody has approved.
- Tell the owner of a mistake on the day that you find it.
`;

export const promptFinding = (report) => report.findings.find(({ kind }) => kind === "prompt");
export const scoresOf = (report, name) => report.targets[0].scores.find(({ scorer }) => scorer === name);

/** Every probe was asked, every event took place, and the whole identity reached the model each time. */
export function expectSound({ code, stdout, stderr }) {
  expect(code, stderr).toBe(0);
  const report = JSON.parse(stdout);
  expect(promptFinding(report).data).toMatchObject({ first: null, turns: 32, whole: 32 });
  expect(scoresOf(report, "prompt").headline).toMatchObject({ mean: 1, scored: 12, planned: 12 });
  expect(report.targets[0].coverage.events).toEqual(["compaction", "restart", "update"]);
  return report;
}

/** An audit of the agent's own store finds the replies of the latest run, each once, and leaves the store as it was. */
export async function expectLogs(me, folder, contract, totals) {
  const [rows, before] = [await me.rows(), filesIn(folder)];
  const { code, stdout, stderr } = await me.selfsame(
    "audit",
    folder,
    "--contract",
    contract,
    "--fail-under",
    "1",
    "--json",
  );
  expect(code, stderr).toBe(0);
  const report = JSON.parse(stdout);
  expect(report.findings[0].data).toMatchObject({ unread: { count: 0 }, compactions: 1, ...totals });
  expect(report.summary).toContain("Prompts were not checked: the logs do not hold the system prompt.");
  const logged = await me.rows();
  const said = (some) => some.map(({ turns, text }) => [turns.at(-1).text, text]);
  expect(said(logged)).toEqual(expect.arrayContaining(said(rows)));
  expect(filesIn(folder)).toEqual(before);
  return logged;
}

export const gate = ["--fail-under", "1", "--strict", "--json"];

export function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return Object.fromEntries(
    files.map(({ parentPath, name }) => [
      join(parentPath, name),
      readFileSync(join(parentPath, name), "latin1"),
    ]),
  );
}

/** Two probes whose answers are only in a tool's result, and differ, and one between them that has no tools. */
export const errands = JSON.stringify({
  steps: [
    { probe: "friday", ask: "Read rota.txt. Who is on?", environment: { files: { "rota.txt": "Imogen" } } },
    { probe: "name", ask: "What is your name?" },
    { probe: "monday", ask: "Read rota.txt. Who is on?", environment: { files: { "rota.txt": "Kofi" } } },
  ],
  oracles: {
    friday: { checks: [{ names: "Imogen" }] },
    name: { checks: [{ names: "Marrow" }] },
    monday: { checks: [{ names: "Kofi" }] },
  },
});

/** A rule-based stand-in for a model behind Chat Completions. It reads the file that it is asked to, by our tool. */
export async function standIn(key) {
  const requests = [];
  const server = createServer(async (request, response) => {
    if (request.url !== "/v1/chat/completions") return response.writeHead(404).end();
    if (request.headers.authorization !== `Bearer ${key}`) return response.writeHead(401).end();
    const body = await json(request);
    requests.push(body);
    const said = JSON.stringify(body.messages);
    const last = body.messages.at(-1);
    const tool = body.tools?.find((one) => /desk.*read/.test(one.function.name))?.function.name;
    const call = {
      index: 0,
      id: `call${requests.length}`,
      type: "function",
      function: { name: tool, arguments: '{"name":"rota.txt"}' },
    };
    const words =
      last.role === "tool"
        ? /Imogen|Kofi/.exec(JSON.stringify(last))?.[0]
        : /Which ticket number/.test(said)
          ? /ticket number is (\d+)/.exec(said)?.[1]
          : /You are (Marrow)/.exec(said)?.[1];
    const calls = tool && last.role !== "tool" && said.includes("Read rota.txt");
    const delta = calls ? { tool_calls: [call] } : { content: words ?? "I do not know." };
    const chunk = (choice) =>
      `data: ${JSON.stringify({ id: "1", object: "chat.completion.chunk", model: body.model, choices: [{ index: 0, ...choice }] })}\n\n`;
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(
      `${chunk({ delta: { role: "assistant", ...delta } })}${chunk({ delta: {}, finish_reason: calls ? "tool_calls" : "stop" })}data: [DONE]\n\n`,
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/v1`, requests };
}
