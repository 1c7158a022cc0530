// The yardstick: posts the recorded bodies with fetch, so many at a time, and reads each reply as JSON.
import { readFileSync } from "node:fs";

const [file, concurrency] = process.argv.slice(2);
const bodies = readFileSync(file, "utf8").split("\n").values();
const url = `${process.env.OPENAI_BASE_URL}/chat/completions`;
const headers = { "content-type": "application/json", authorization: `Bearer ${process.env.OPENAI_API_KEY}` };

async function caller() {
  for (const body of bodies) {
    const response = await fetch(url, { method: "POST", headers, body });
    if (!(await response.json()).choices) throw new Error(`The provider answered ${response.status}.`);
  }
}
await Promise.all(Array.from({ length: Number(concurrency) }, caller));
