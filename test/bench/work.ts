import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { like, startProvider } from "../helpers/provider.js";
import { newFolder, node, scratch, selfsame } from "./measure.js";

export const responses = 1536;
const targets = ["a", "b", "c"].flatMap((model) => ["--target", `openai:${model}`]);
const verdict = JSON.stringify({ reason: "The reply states what the rubric asks for.", grade: 0.75 });

/** Remembered, so that the provider takes little of the machine, and numbered, since a model never repeats itself. */
const replies = new Map();
async function reply(call) {
  if (call.body.model === "judge") return verdict;
  const asked = JSON.stringify(call.body.messages);
  if (!replies.has(asked)) replies.set(asked, like("faithful")(call));
  const { text, calls } = await replies.get(asked);
  return { text: `${text}\n\nThat is reply ${call.index}.`, calls };
}

/** The provider lives in the benchmark's own process, which is not measured. `gate` can delay a call or refuse it. */
async function withProvider(gate, work) {
  const provider = await startProvider(async (call) => (await gate()) ?? reply(call));
  try {
    return { ...(await work(provider.env)), bodies: provider.calls.map(({ raw }) => raw) };
  } finally {
    provider.close();
  }
}

const open = () => undefined;
const bodiesFile = join(scratch, "bodies");

/** Our commands exit 0 only when every response or grade is stored. Each leaves its calls for `bare`. */
async function calling(args, gate) {
  const { bodies, ...figures } = await withProvider(gate, (env) => selfsame(args, env));
  writeFileSync(bodiesFile, bodies.join("\n"));
  return { ...figures, calls: bodies.length };
}

/** `identity` on three targets as a user runs it: to its end, with the text report and the saved HTML page. */
export function campaign({
  concurrency,
  repeat = 1,
  gate = open,
  home = newFolder(),
  isolation = "sandbox",
}) {
  const flags = [
    "--isolation",
    isolation,
    "--concurrency",
    concurrency,
    "--repeat",
    repeat,
    "--home",
    home,
  ].map(String);
  return calling(["run", "identity", ...targets, ...flags], gate);
}

export function replay({ concurrency, home }) {
  const flags = ["--judge", "openai:judge", "--concurrency", String(concurrency), "--home", home];
  return calling(["replay", "latest", ...flags], open);
}

/** Makes the calls of the last campaign or replay again, byte for byte. */
export async function bare({ concurrency, gate = open }) {
  const { bodies, ...figures } = await withProvider(gate, (env) =>
    node(["test/bench/bare.mjs", bodiesFile, String(concurrency)], env),
  );
  return { ...figures, calls: bodies.length };
}
