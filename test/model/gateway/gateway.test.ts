import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { openGateway } from "../../../src/model/gateway/gateway.js";
import { WireClient } from "../../../src/protocol/client.js";
import { completionSchema } from "../../../src/protocol/model.js";
import { gatewayRoute } from "../../../src/protocol/routes.js";
import { limits } from "../../../src/support/limits.js";
import { folderWith } from "../../helpers/cli.js";

const answer = (text) => completionSchema.parse({ outcome: "answered", text });

async function connected(complete, token = "right") {
  const socket = join(folderWith(), "g");
  const gateway = await openGateway(socket, "right", { complete });
  onTestFinished(gateway.close);
  const client = new WireClient("http://gateway", socket);
  const ask = (system, signal = new AbortController().signal) =>
    client.call(gatewayRoute, token, { system, messages: [], tools: [] }, signal);
  return { gateway, ask };
}

it("gives each call its own answer, whole, in whatever order they come", async () => {
  let release = (_text) => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const { ask } = await connected(async ({ system }) => answer(system === "slow" ? await held : system));
  const long = "line\n\u2028 é 語 🙂".repeat(50_000);
  const slow = ask("slow");
  expect((await ask(long)).text).toBe(long);
  release("late");
  expect((await slow).text).toBe("late");
});

it("tells the agent only that a call failed, and keeps the reason", async () => {
  const reason = new Error("The key is wrong.");
  const { ask, gateway } = await connected(() => Promise.reject(reason));
  await expect(ask("")).rejects.toThrow(/^The model call failed\.$/);
  expect([gateway.takeFailure(), gateway.takeFailure()]).toEqual([reason, null]);
});

it("refuses a wrong token", async () => {
  const { ask } = await connected(async () => answer("hello"), "wrong");
  await expect(ask("")).rejects.toMatchObject({ code: "unauthorized" });
});

it("refuses a request over the limit, and takes the next", async () => {
  const { ask } = await connected(async () => answer("hello"));
  await expect(ask("x".repeat(limits.requestBytes))).rejects.toThrow("over the limit");
  expect((await ask("")).text).toBe("hello");
});

it("fails the calls in flight when it closes", async () => {
  const { ask, gateway } = await connected(() => new Promise(() => gateway.close()));
  await expect(ask("")).rejects.toThrow("hang up");
});

it("abandons a call when its caller stops", async () => {
  const stop = new AbortController();
  const { ask } = await connected(() => new Promise(() => stop.abort(new Error("Stopped."))));
  await expect(ask("", stop.signal)).rejects.toMatchObject({ cause: { message: "Stopped." } });
});
