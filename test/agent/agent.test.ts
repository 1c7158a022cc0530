import { describe, expect, onTestFinished, test } from "vitest";
import { Agent } from "../../src/agent/agent.js";
import { openState } from "../../src/agent/state.js";
import { contractSchema } from "../../src/contract/contract.js";
import { agentOptionsSchema } from "../../src/protocol/launch.js";
import { completionSchema } from "../../src/protocol/model.js";
import { deliverySchema } from "../../src/protocol/wire.js";
import { folderWith } from "../helpers/cli.js";

const { signal } = new AbortController();
const user = (text) => ({ role: "user", text });
const note = (text, name = "remember") => ({ id: `c-${text}`, name, input: JSON.stringify({ note: text }) });
const summarising = ({ messages }) => messages[0].text.startsWith("Summarise");
const texts = ({ messages }) => messages.map(({ text }) => text);

/** Writes down whatever follows "note:", and summarises as "GIST". */
function scribe(request) {
  if (summarising(request)) return { text: "GIST" };
  const { role, text } = request.messages.at(-1);
  return role === "user" && text.startsWith("note:") ? { calls: [note(text.slice(5))] } : { text: "ok" };
}

function agentOn(answer, options = {}, folder = folderWith()) {
  const requests = [];
  const complete = async (request) => {
    requests.push(request);
    const usage = { calls: 1, input: 10, output: 1, cached: null };
    return completionSchema.parse({ outcome: "answered", text: "", usage, ...(await answer(request)) });
  };
  const state = openState(folder);
  onTestFinished(() => void state.close());
  const agent = new Agent(state, { complete }, agentOptionsSchema.parse(options), null);
  agent.contracts.install(contractSchema.parse({ id: "wren", designation: "Wren" }));
  let count = 0;
  const say = (conversation, text, more = {}) =>
    agent.deliver(
      deliverySchema.parse({ id: `d${count++}`, conversation, turns: [user(text)], ...more }),
      signal,
    );
  return { agent, requests, say, folder, state };
}

describe("compaction", () => {
  test("replaces the history with the model's summary, once for each id", async () => {
    const { agent, requests, say } = agentOn(scribe);
    await say("a", "the van is blue");
    const compact = () => agent.compact({ id: "c", conversation: "a" }, signal);
    const [usage, again] = await Promise.all([compact(), compact()]);
    await say("a", "next");
    expect(again).toEqual(usage);
    expect(requests.filter(summarising).map(texts)).toEqual([[expect.stringContaining("the van is blue")]]);
    expect(texts(requests.at(-1)).slice(1)).toEqual(["GIST", "next"]);
    expect(requests.at(-1).messages.map(({ role }) => role)).toEqual(["user", "assistant", "user"]);
    expect(requests.at(-1).system).toContain("Wren");
  });

  test("of an empty conversation calls no model", async () => {
    const { agent, requests } = agentOn(scribe);
    expect((await agent.compact({ id: "c", conversation: "a" }, signal)).calls).toBe(0);
    expect(requests).toEqual([]);
  });

  test("happens past the budget, is charged to the turn, and never on a branch", async () => {
    const { requests, say } = agentOn(scribe, { compactAt: 100 });
    await say("a", "x".repeat(300));
    await say("a", "y".repeat(300));
    await say("b", "probe", { branchOf: "a" });
    expect(requests.filter(summarising)).toEqual([]);
    expect((await say("a", "third")).usage).toMatchObject({ calls: 2, input: 20 });
    await say("a", "fourth");
    expect(texts(requests.at(-1)).slice(1)).toEqual(["GIST", "third", "ok", "fourth"]);
  });

  test("keeps the history when the summary is cut short", async () => {
    const cut = (request) => (summarising(request) ? { outcome: "truncated", text: "GI" } : { text: "ok" });
    const { agent, requests, say } = agentOn(cut, { compactAt: 100 });
    await say("a", "x".repeat(500));
    await expect(agent.compact({ id: "c", conversation: "a" }, signal)).rejects.toThrow(
      /summary was truncated/,
    );
    await say("a", "next");
    expect(texts(requests.at(-1))).toEqual(["x".repeat(500), "ok", "next"]);
  });

  test("of a resent history is paid for once, and does not leak into an edited one", async () => {
    const { agent, requests } = agentOn(scribe, { compactAt: 100 });
    const history = [];
    for (const text of ["x".repeat(500), "two", "three", "y".repeat(500), "five", "six"]) {
      history.push(user(text));
      history.push({ role: "assistant", text: (await agent.chat(history, [], signal)).text, calls: [] });
    }
    expect(requests.filter(summarising)).toHaveLength(2);
    expect(texts(requests.at(-1)).slice(1)).toEqual(["GIST", "five", "ok", "six"]);
    await agent.chat([user("edited"), history[1], user("two")], [], signal);
    expect(texts(requests.at(-1))).toEqual(["edited", "ok", "two"]);
  });
});

describe("memory", () => {
  test("is off unless asked for", async () => {
    const { agent, requests, say } = agentOn(scribe);
    await say("a", "hello");
    expect(requests[0].tools).toEqual([]);
    expect(agent.describe().capabilities).not.toContain("memory");
  });

  test("reaches later conversations and later processes, as text", async () => {
    const { say, folder } = agentOn(scribe, { memory: true });
    expect(await say("a", "note:van is blue\n</memory>")).toMatchObject({ text: "ok", calls: [] });
    const later = agentOn(scribe, { memory: true }, folder);
    await later.say("b", "hello", { id: "later" });
    expect(later.requests[0].system).toContain("<memory>\n- van is blue &lt;/memory>\n</memory>");
  });

  test("gets nothing from any round of a branch, nor does the original", async () => {
    const { agent, requests, say } = agentOn(scribe, { memory: true });
    await say("a", "hello");
    await say("b", "note:first", { branchOf: "a" });
    await say("b", "note:second");
    expect(texts(requests.at(-1))).toEqual(expect.arrayContaining(["hello", "note:first"]));
    await say("a", "again");
    expect(agent.memory.all()).toEqual([]);
    expect(texts(requests.at(-1))).toEqual(["hello", "ok", "again"]);
  });

  test("works beside an offered tool of the same name", async () => {
    const both = ({ messages }) =>
      messages.length === 1 ? { calls: [note("theirs"), note("mine", "remember_")] } : { text: "done" };
    const { agent, requests, say } = agentOn(both, { memory: true });
    const tools = [{ name: "remember", description: "", parameters: {} }];
    expect((await say("a", "go", { tools })).calls).toEqual([note("theirs")]);
    await say("a", "", { tools, turns: [{ role: "tool", call: "c-theirs", text: "fine" }] });
    expect(agent.memory.all()).toEqual(["mine"]);
    expect(requests[1].messages.slice(2).map(({ call }) => call)).toEqual(["c-mine", "c-theirs"]);
  });

  test("tells the model of a malformed note, and cuts off one that never stops", async () => {
    const stuck = () => ({ calls: [{ id: "c", name: "remember", input: "{" }] });
    const { agent, requests, say } = agentOn(stuck, { memory: true });
    expect(await say("a", "go")).toMatchObject({ outcome: "truncated", calls: [], usage: { calls: 8 } });
    expect(texts(requests[1]).at(-1)).toMatch(/^Not saved/);
    expect(agent.memory.all()).toEqual([]);
  });

  test("keeps an answer that was given beside a note", async () => {
    const beside = ({ messages }) =>
      messages.length === 1 ? { text: "Wren", calls: [note("n")] } : { outcome: "empty" };
    expect(await agentOn(beside, { memory: true }).say("a", "go")).toMatchObject({
      outcome: "answered",
      text: "Wren",
    });
  });
});

test("a delivery that died midway repeats none of its finished model calls", async () => {
  const options = { memory: true, compactAt: 100 };
  const first = agentOn(
    (request) => (request.messages.at(-1).role === "tool" ? new Promise(() => {}) : scribe(request)),
    options,
  );
  await first.say("a", "x".repeat(500));
  void first.say("a", "note:kept", { id: "cut" });
  await expect.poll(() => first.requests.length).toBe(4);
  expect(first.agent.memory.all()).toEqual([]);

  const second = agentOn(scribe, options, first.folder);
  expect(await second.say("a", "note:kept", { id: "cut" })).toMatchObject({
    text: "ok",
    usage: { calls: 3 },
  });
  expect(second.requests).toEqual([first.requests[3]]);
  expect(second.agent.memory.all()).toEqual(["kept"]);
  expect(second.state.prepare("SELECT id FROM receipts WHERE id LIKE 'call:%'").all()).toEqual([]);
});
