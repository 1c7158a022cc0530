import { cpSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fixedLimits, latencyMs } from "./limits.js";
import { medians, newFolder, node, selfsame } from "./measure.js";
import { bare, campaign, replay, responses } from "./work.js";

const ratio = (what, unit, ours, beside, most) => ({
  what,
  ours: `${Number(ours.toPrecision(3))} ${unit}`,
  beside: `${Number(beside.toPrecision(3))} ${unit}`,
  figure: `${(ours / beside).toFixed(2)} x`,
  goal: `at most ${most} x`,
  holds: ours / beside <= most,
});

function expectCalls(count, ...measured) {
  for (const { calls } of measured) if (calls !== count) throw new Error(`${calls} calls, not ${count}.`);
}

const concurrency = 16;

async function finishedRun(repeat = 1) {
  const home = newFolder();
  await campaign({ concurrency, home, repeat });
  return home;
}

/** Each takes the number of rounds, and gives lines of the table. */
export const rows = {
  async run(rounds) {
    const [ours, loop] = await medians(
      rounds,
      () => campaign({ concurrency }),
      () => bare({ concurrency }),
    );
    expectCalls(responses, ours, loop);
    return [ratio("run, no delay: CPU", "s", ours.cpu, loop.cpu, 8)];
  },

  async latency(rounds) {
    const setting = { concurrency: 48, gate: () => sleep(latencyMs) };
    const [ours, loop] = await medians(
      rounds,
      () => campaign(setting),
      () => bare(setting),
    );
    expectCalls(responses, ours, loop);
    return [ratio("run, 200 ms a call: wall", "s", ours.wall, loop.wall, 1.5)];
  },

  async replay(rounds) {
    const ungraded = await finishedRun();
    const afresh = () => {
      const home = newFolder();
      cpSync(ungraded, home, { recursive: true });
      return replay({ concurrency, home });
    };
    const [ours, loop] = await medians(rounds, afresh, () => bare({ concurrency }));
    expectCalls(responses, ours, loop);
    return [ratio("replay: CPU", "s", ours.cpu, loop.cpu, 2.5)];
  },

  async report(rounds) {
    const home = await finishedRun();
    const formats = ["text", "html"];
    const report = (format) => () =>
      selfsame(["report", "latest", "--bootstrap", "--format", format, "--home", home]);
    const [loop, ...ours] = await medians(rounds, () => bare({ concurrency }), ...formats.map(report));
    return ours.map(({ cpu }, n) =>
      ratio(`report with bootstrap, ${formats[n]}: CPU`, "s", cpu, loop.cpu, 1),
    );
  },

  async scale(rounds) {
    const homes = [];
    const sized = (repeat) => () => {
      homes[repeat] = newFolder();
      return campaign({ concurrency, repeat, home: homes[repeat] });
    };
    const [small, large] = await medians(rounds, sized(1), sized(10));
    expectCalls(responses * 10, large);
    const exported = (repeat) => () =>
      selfsame(["export", "latest", "--home", homes[repeat], "--out", join(homes[repeat], "rows.jsonl")]);
    const [few, many] = await medians(rounds, exported(1), exported(10));
    const memory = ratio("ten times the size: peak memory", "MB", large.peak, small.peak, 1.5);
    return [
      ratio("ten times the size: CPU", "s", large.cpu, small.cpu, 11),
      ratio("ten times the size: wall", "s", large.wall, small.wall, 11),
      { ...memory, goal: `${memory.goal}, under 300 MB`, holds: memory.holds && large.peak < 300 },
      ratio("ten times the size: export's peak memory", "MB", many.peak, few.peak, 1.5),
    ];
  },

  async help(rounds) {
    const [ours, empty] = await medians(
      rounds * 7,
      () => node(["dist/cli.js", "--help"]),
      () => node(["-e", "0"]),
    );
    return ["cpu", "wall"].map((time) =>
      ratio(`--help: ${time.replace("cpu", "CPU")}`, "ms", ours[time] * 1000, empty[time] * 1000, 3),
    );
  },

  async limit(rounds) {
    const lines = [];
    for (const [name, create] of Object.entries(fixedLimits)) {
      const [{ share, calls }] = await medians(rounds, async () => {
        const { gate, share } = create();
        return { ...(await campaign({ concurrency: 48, gate })), share: share() };
      });
      lines.push({
        what: `a provider that takes ${name}`,
        ours: `${calls - responses} 429s`,
        beside: "",
        figure: `${(share * 100).toFixed(1)}%`,
        goal: "at least 90%",
        holds: share >= 0.9,
      });
    }
    return lines;
  },
};
