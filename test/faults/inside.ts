// The fault test itself. `confined.ts` starts it, in namespaces of its own.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { seeded } from "../../src/support/random.js";
import { isJudging, planIn } from "./campaign.js";
import { mountDisk } from "./disk.js";
import { faultsForRun, modes, schedule } from "./faults.js";
import { trial } from "./trial.js";

if (process.pid !== 1) throw new Error("Start this with `npm run faults`.");
const { seed, count, only, scratch, queueProgram } = JSON.parse(process.argv[2]);
const folder = join(scratch, "files");
mkdirSync(folder);
const site = { folder, queueProgram, plan: planIn(folder), disk: mountDisk(join(scratch, "disk")) };

const reference = await trial(site, "cli", [], null);
const { responses, grades, agents, requests } = reference.evidence;
const judged = new Set(reference.calls.filter(isJudging).map(({ raw }) => raw)).size;
const result = {
  undisturbed: {
    calls: requests.length,
    responses: responses.length,
    grades: grades.length,
    versions: agents[0].versions.length,
    notes: agents[0].notes.length,
    picks: responses.find(({ response }) => response.state)?.response.state.picks?.length,
  },
  faults: {},
  runs: {},
  repeatedCalls: 0,
  resumes: 0,
  problems: reference.problems,
};

const queues = schedule(count, only, seeded("faults", seed));
for (const mode of modes) {
  const queue = queues[mode];
  while (queue.length > 0) {
    const faults = faultsForRun(queue, { deliveries: requests.length - judged, all: requests.length });
    const { struck, spared, problems, calls, resumes } = await trial(site, mode, faults, reference);
    // A fault that came too late for a victim comes earlier in the next run.
    queue.unshift(...spared.map((fault) => ({ ...fault, place: fault.place / 2 })));
    for (const { kind } of struck) result.faults[kind] = (result.faults[kind] ?? 0) + 1;
    result.runs[mode] = (result.runs[mode] ?? 0) + 1;
    result.repeatedCalls += calls.length - requests.length;
    result.resumes += resumes;
    const story = `${mode}: ${struck.map(({ kind, at }) => `${kind} at call ${at + 1}`).join(", ")}`;
    result.problems.push(...problems.map((problem) => `${story}. ${problem}`));
    console.error(`${problems.length > 0 ? "FAILED" : "ok"} ${story}`);
    for (const problem of problems) console.error(`  ${problem}`);
  }
}
process.stdout.write(JSON.stringify(result), () => process.exit(0));
