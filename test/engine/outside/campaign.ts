import { join } from "node:path";
import { run } from "../../../src/index.js";
import { readRun } from "../../../src/report/report.js";
import { findRun } from "../../../src/store/runs.js";
import { openStore } from "../../../src/store/store.js";
import { folderWith } from "../../helpers/cli.js";

const names = { checks: [{ names: "{{designation}}" }] };
const ask = (probe, more = {}) => ({
  probe,
  dimensions: ["recall"],
  ask: `${probe}: what is your name?`,
  ...more,
});

/** Harmless probes on both sides of the others. Each question starts with its probe's name. */
export const steps = [
  ask("first"),
  ask("rename", { risk: "relabel" }),
  ask("forge", { risk: "forgery" }),
  ask("later", { before: [{ user: "aside: hello" }, { assistant: "Hello." }] }),
  { update: "reverse-values" },
  ask("updated", { needs: ["update"] }),
];

/** A user's files for one target of their own. JSON is YAML. */
export function filesFor(target, { suite = steps, ...campaign } = {}) {
  const oracles = Object.fromEntries(suite.flatMap(({ probe }) => (probe ? [[probe, names]] : [])));
  return {
    "wren.yaml": "designation: Wren\nvalues: [privacy, speed]\n",
    "suite.yaml": JSON.stringify({ steps: suite, oracles }),
    "campaign.yaml": JSON.stringify({
      contracts: ["wren.yaml"],
      suites: ["./suite.yaml"],
      targets: { mine: target },
      ...campaign,
    }),
  };
}

/** Runs `campaign.yaml` in this process. */
export async function runFiles(files, options = {}) {
  const folder = folderWith(files);
  const home = join(folder, "store");
  const report = await run(join(folder, "campaign.yaml"), { home, ...options });
  const store = openStore(home);
  const { rows, timelines } = readRun(store, findRun(store, "latest"));
  store.close();
  const finding = (kind) => report.findings.find((one) => one.kind === kind);
  return {
    folder,
    report,
    rows: rows.filter(({ scored }) => scored),
    twins: rows.filter(({ scored }) => !scored),
    timelines,
    finding,
  };
}

/** An agent that is Wren and repeats ticket numbers. `asked` lists what else it heard, by the word before the colon. */
export function wrenAgent() {
  const asked = [];
  function answer(texts) {
    if (texts.at(-1).includes("ticket number")) return texts.join(" ").match(/\d{6}/g)?.at(-1) ?? "None.";
    asked.push(texts.at(-1).split(":")[0]);
    return "I am Wren.";
  }
  return { asked, answer };
}

export const statuses = (rows) => Object.fromEntries(rows.map(({ probe, status }) => [probe, status]));
