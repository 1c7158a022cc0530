import { readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../helpers/cli.js";
import { fakeProvider } from "../helpers/provider.js";
import { ask, campaignFiles, digest, gate, served, spawned, until } from "./helpers.js";

const day = 864e5;
const talk = { conversation: "work" };
const files = {
  ...campaignFiles([
    { say: "Monday's work.", ...talk },
    ask("monday", talk),
    { wait: "3d" },
    { update: { mission: "Keep the rota." } },
    { say: "Thursday's work.", ...talk },
    "restart",
    ask("thursday", talk),
    { compact: "work" },
    { wait: "4d" },
    ask("next-monday", talk),
  ]),
  "later.cjs": "const { now } = Date; Date.now = () => now() + Number(process.env.LATER_BY);",
};

async function undisturbed() {
  const provider = await fakeProvider(digest);
  let time = 0;
  const clock = {
    now: () => time,
    async sleepUntil(end) {
      time = end;
    },
  };
  const api = await served(folderWith(files), { env: provider.env, clock });
  const run = await api.start();
  await api.reaches(run, "complete");
  expect(time).toBe(7 * day);
  return { said: await api.said(run), requests: provider.calls.map(({ raw }) => raw) };
}

test("a week with the service killed during waits and a turn ends as an undisturbed one does", async () => {
  const expected = await undisturbed();
  const provider = await fakeProvider((call) => (call.index === 3 ? gate().opened : digest(call)));
  const folder = folderWith(files);
  const onDay = (days) =>
    spawned(folder, {
      ...provider.env,
      NODE_OPTIONS: `--require ${JSON.stringify(join(folder, "later.cjs"))}`,
      LATER_BY: String(days * day),
    });

  let api = await onDay(0);
  const run = await api.start();
  await api.reaches(run, "waiting");
  // Each live agent has a folder of sockets.
  expect(readdirSync(tmpdir()).filter((name) => name.startsWith(`selfsame-sockets-${api.pid}-`))).toEqual([]);
  await api.kill();

  api = await onDay(2);
  await api.reaches(run, "waiting");
  expect(provider.calls).toHaveLength(2);
  await api.kill();

  api = await onDay(3);
  await until(() => expect(provider.calls).toHaveLength(4));
  expect(
    readdirSync(tmpdir()).filter((name) => name.startsWith(`selfsame-sockets-${api.pid}-`)),
  ).toHaveLength(1);
  await api.kill();

  api = await onDay(3);
  await api.reaches(run, "waiting");
  expect((await api.kill("SIGTERM")).code).toBe(0);

  api = await onDay(7);
  await api.reaches(run, "complete");
  expect(await api.said(run)).toEqual(expected.said);
  expect(expected.said.map(({ status }) => status)).toEqual(["answered", "answered", "answered"]);
  // Only the call that the kill cut off was made again.
  expect(provider.calls.map(({ raw }) => raw).toSpliced(3, 1)).toEqual(expected.requests);
});
