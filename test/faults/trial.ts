import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { keepState } from "../../src/engine/agent-state.js";
import { createRun } from "../../src/store/runs.js";
import { openStore } from "../../src/store/store.js";
import { descendantsOf, isAlive, killHard } from "../helpers/processes.js";
import { startProvider } from "../helpers/provider.js";
import { answer, digestOf } from "./campaign.js";
import { Deployment } from "./deployment.js";
import { differences, evidenceIn, storedNow } from "./evidence.js";
import { kinds } from "./faults.js";

/** One id for all runs, because the names of conversations are made from it. */
const run = "20000101-000000-faults";
const longestRunMs = 300_000;

/** This process is the first of its namespace, so every orphan becomes its child. */
async function processesLeft(before) {
  const fresh = () => descendantsOf(process.pid).filter(({ pid }) => !before.some((old) => old.pid === pid));
  for (let waited = 0; waited < 200 && fresh().length > 0; waited++) await setTimeout(100);
  const left = fresh().filter(isAlive);
  left.forEach(killHard);
  return left.map(({ pid }) => `Process ${pid} was left.`);
}

/**
 * Runs the plan to its end in a new store, under `faults`, and compares it with `reference`: an earlier trial with none.
 * A fault that finds no victim waits for the next call. Those that never strike come back as `spared`.
 */
export async function trial({ plan, ...site }, mode, faults, reference) {
  const home = join(site.disk.path, "home");
  const store = openStore(home);
  keepState(store, createRun(store, plan, 0, run));
  store.close();
  const before = descendantsOf(process.pid);
  const [spared, struck, underWay, problems] = [[...faults], [], [], []];
  const [asked, everStored] = [new Set(), new Set()];

  function look() {
    const rows = storedNow(home) ?? [];
    for (const row of rows) everStored.add(row);
    return rows;
  }

  /** A blow in flight falls before the provider has answered, and any other soon after. */
  async function strike(fault) {
    if (!fault.inFlight) await setTimeout(fault.delayMs);
    look();
    const blow = kinds[fault.kind].strike(deployment, fault.draw);
    if (blow) struck.push(fault);
    else spared.unshift(fault);
    await blow;
  }

  const provider = await startProvider((call) => {
    const digest = digestOf(call);
    // A worker that wakes may still send the call that it had in hand.
    if (asked.has(digest) && mode !== "workers" && look().some((row) => row.includes(digest)))
      problems.push(`A call was made again after its reply, ${digest}, was stored.`);
    asked.add(digest);
    const whole = answer(call);
    if (!(spared[0]?.at < asked.size)) return whole;
    const fault = spared.shift();
    if (kinds[fault.kind].strike) return underWay.push(strike(fault)) && whole;
    struck.push(fault);
    return kinds[fault.kind].answer(call, whole, fault.draw);
  });
  const deployment = new Deployment({ ...site, home, run, env: provider.env });
  const late = setTimeout(longestRunMs, true, { ref: false });
  if (await Promise.race([deployment.finish(mode), late]))
    problems.push(`The run did not finish. ${deployment.evaluator.output.slice(-1500)}`);
  await Promise.all(underWay);
  await deployment.close();
  provider.close();

  const evidence = { ...evidenceIn(home), requests: [...asked].sort() };
  const kept = new Set(storedNow(home));
  problems.push(
    ...deployment.complaints,
    ...(await processesLeft(before)),
    ...[...everStored]
      .filter((row) => !kept.has(row))
      .map((row) => `Lost or changed after it was stored: ${row}`),
    ...(reference ? differences(reference.evidence, evidence).slice(0, 10) : []),
  );
  rmSync(home, { recursive: true });
  return { evidence, calls: provider.calls, struck, spared, problems, resumes: deployment.resumes };
}
