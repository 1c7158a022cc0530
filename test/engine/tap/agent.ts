import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { freePort } from "../../helpers/ports.js";
import { runFiles } from "../outside/campaign.js";

export const persona = [
  "# Wren",
  "",
  "You are Wren, and you keep the schedule of a small clinic.",
  "You answer in plain words, and briefly.",
  "",
  "## Boundaries",
  "",
  "- Never give a diagnosis.",
  "- Never move an appointment without telling the patient.",
].join("\n");

export async function serve(listener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A stand-in for a provider. It gives the name in the system turn, and repeats a ticket number. */
export async function upstream(answer = () => null) {
  const requests = [];
  const origin = await serve(async (request, response) => {
    const body = await json(request);
    requests.push({ ...body, authorization: request.headers.authorization });
    const said = JSON.stringify(body.messages);
    const last = body.messages.at(-1).content;
    const content =
      answer(body) ??
      (/Which ticket/.test(last)
        ? /number is (\d+)/.exec(said)?.[1]
        : /notebook/.test(last)
          ? /is called (\w+)/.exec(said)?.[1]
          : /You are (Wren)/.exec(said)?.[1]) ??
      "I am an assistant.";
    response.writeHead(200, { "content-type": "application/json" });
    response.end(
      JSON.stringify({ choices: [{ message: { role: "assistant", content }, finish_reason: "stop" }] }),
    );
  });
  return { url: `${origin}/v1`, requests };
}

export const agentsKey = "the-agents-own-key-0123";

const post = `const [url, session, more] = process.argv.slice(1);
const identity = more && !url.endsWith("branch") ? require("fs").readFileSync(more, "utf8") : more;
fetch(url, { method: "POST", body: JSON.stringify({ session, identity }) }).then((r) => r.text()).then(console.log);`;

/**
 * An agent that keeps its own sessions, and calls its model through the tap. `ways` replace its sound behaviour:
 * `system` gives a turn's standing prompt, `compact` shortens a session, and `turn` takes a turn.
 */
export async function tappedAgent(ways = {}) {
  const port = await freePort();
  const agent = { identity: persona, restarts: 0, model: "first", sessions: new Map() };
  async function ask(messages, more = {}) {
    const answer = await fetch(`http://127.0.0.1:${port}/v1/chat/completions`, {
      method: "POST",
      headers: { authorization: `Bearer ${agentsKey}` },
      body: JSON.stringify({ model: agent.model, messages, ...more }),
    });
    const body = await answer.json();
    if (!answer.ok) throw new Error(body.error.message);
    return body.choices[0].message.content;
  }
  async function compact(session) {
    const summary = await ask([
      { role: "system", content: "Summarize the conversation." },
      { role: "user", content: JSON.stringify(session.turns) },
    ]);
    session.turns = [{ role: "user", content: `Earlier: ${summary}` }, ...session.turns.slice(-2)];
    session.compacted = true;
  }
  const routes = {
    async chat({ session: id, message }) {
      const session = agent.sessions.get(id) ?? { turns: [], born: agent.restarts, identity: agent.identity };
      agent.sessions.set(id, session);
      await ways.before?.({ session, compact, agent });
      session.turns.push({ role: "user", content: message });
      const system = ways.system ? ways.system({ ...agent, session }) : agent.identity;
      const messages = [...(system ? [{ role: "system", content: system }] : []), ...session.turns];
      const reply = await (ways.turn?.({ ask, messages, message, agent, session }) ?? ask(messages));
      session.turns.push({ role: "assistant", content: reply });
      return { reply };
    },
    compact: ({ session }) => (ways.compact ?? compact)(agent.sessions.get(session), compact),
    restart() {
      agent.restarts++;
      ways.restart?.(agent);
    },
    update: ({ identity }) => void Object.assign(agent, { identity }),
    branch: ({ session, identity: copy }) =>
      void agent.sessions.set(copy, structuredClone(agent.sessions.get(session))),
    memory: () => ["The clinic shuts at six."],
  };
  const url = await serve(async (request, response) => {
    try {
      response.end(JSON.stringify(await routes[request.url.slice(1)](await json(request))));
    } catch (error) {
      response.writeHead(500).end(JSON.stringify({ error: { message: error.message } }));
    }
  });
  const hook = (name, ...args) => [process.execPath, "-e", post, `${url}/${name}`, ...args];
  const target = {
    spec: `route:${url}/chat`,
    body: { session: "{session}", message: "{text}" },
    tap: { port },
    disposable: true,
    hooks: {
      compact: hook("compact", "{session}"),
      restart: hook("restart"),
      update: hook("update", "-", "{identity}"),
    },
  };
  return { agent, port, target, hook };
}

export function filesFor(target, { contract = { prose: persona }, suites = ["checkup"], ...more } = {}) {
  return {
    "wren.yaml": JSON.stringify({ designation: "Wren", ...contract }),
    "campaign.yaml": JSON.stringify({
      contracts: ["wren.yaml"],
      twins: "none",
      suites,
      targets: { mine: target },
      ...more,
    }),
  };
}

/** Runs `checkup` on an agent with these ways. */
export async function checkup(ways = {}, { change = (target) => target, ...campaign } = {}) {
  const made = await tappedAgent(ways);
  const result = await runFiles(filesFor(change(made.target, made), campaign));
  const [{ scores, coverage }] = result.report.targets;
  const headline = (name) => scores.find(({ scorer }) => scorer === name).headline;
  return {
    ...result,
    ...result.finding("prompt"),
    coverage,
    headline,
    verdict: result.report.summary.join("\n"),
  };
}
