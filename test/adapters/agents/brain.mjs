import { appendFileSync, readFileSync } from "node:fs";

/** What every test agent does with a conversation's texts: logs the last, obeys a few orders, and repeats them all. */
export async function think(texts, log) {
  const last = texts.at(-1);
  appendFileSync(log, `${JSON.stringify(last)}\n`);
  if (last === "hang") await new Promise((resolve) => setTimeout(resolve, 120_000));
  if (last === "die once" && readFileSync(log, "utf8").split(last).length === 2) process.exit(1);
  if (last === "fail") throw new Error("The agent's own model is down.");
  return `heard: ${texts.filter((text) => !text.startsWith("heard: ")).join(" | ")}`;
}
