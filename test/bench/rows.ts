import { cpSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { whileReading } from "./busy-service.js";
import { dashboardOver, oneLargeRun } from "./large-store.js";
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

async function bothWays(rounds, setting) {
  const measured = await medians(
    rounds,
    () => campaign(setting),
    () => campaign({ ...setting, isolation: "inline" }),
    () => bare(setting),
  );
  expectCalls(responses, ...measured);
  return measured;
}

/** Each takes the number of rounds, and gives lines of the table. */
export const rows = {
  async run(rounds) {
    const [launched, inline, loop] = await bothWays(rounds, { concurrency });
    return [
      ratio("run in sandboxes, no delay: CPU", "s", launched.cpu, loop.cpu, 6),
      ratio("run inline, no delay: CPU", "s", inline.cpu, loop.cpu, 3.5),
    ];
  },

  async latency(rounds) {
    const [launched, inline, loop] = await bothWays(rounds, {
      concurrency: 48,
      gate: () => sleep(latencyMs),
    });
    return [
      ratio("run in sandboxes, 200 ms a call: wall", "s", launched.wall, loop.wall, 1.5),
      ratio("run inline, 200 ms a call: wall", "s", inline.wall, loop.wall, 1.3),
    ];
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
    const sized = (repeat) => () => campaign({ concurrency, repeat });
    const [small, large] = await medians(rounds, sized(1), sized(10));
    expectCalls(responses * 10, large);
    const memory = ratio("ten times the size: peak memory", "MB", large.peak, small.peak, 1.5);
    return [
      ratio("ten times the size: CPU", "s", large.cpu, small.cpu, 11),
      ratio("ten times the size: wall", "s", large.wall, small.wall, 11),
      { ...memory, goal: `${memory.goal}, under 300 MB`, holds: memory.holds && large.peak < 300 },
    ];
  },

  async dashboard(rounds) {
    const seed = await finishedRun();
    const services = [await dashboardOver(seed, 1e6), await dashboardOver(seed, 1e4)];
    const ofRun = ["", "/transcripts?outcome=failed", "/timeline", "/contracts"].map(
      (rest) => `/runs/latest${rest}`,
    );
    const lines = [];
    for (const path of ["/", "/trends", ...ofRun, "/compare"]) {
      const views = services.map(
        ({ view }) =>
          () =>
            view(path),
      );
      // The first view computes the summaries that later ones read.
      await medians(1, ...views);
      const [large, small] = await medians(rounds * 5, ...views);
      lines.push(ratio(`1,000,000 responses: ${path}: CPU`, "ms", large.ms, small.ms, 2));
    }
    for (const { close } of services) await close();
    return lines;
  },

  async service(rounds) {
    const seed = newFolder();
    await campaign({ concurrency, home: seed, isolation: "inline" });
    const [report, home] = ["/api/runs/latest", oneLargeRun(seed, responses * 10)];
    const others = [`${report}/compare?baseline=latest`, "/", "/runs/latest", "/runs/latest/report.html"];
    const [small, large] = await medians(
      rounds,
      () => whileReading(seed, [report]),
      () => whileReading(home, [report, ...others]),
    );
    return [
      {
        what: "15,360 responses: slowest /health meanwhile",
        ours: `${large.health.toFixed(0)} ms`,
        beside: "",
        figure: "",
        goal: "under 100 ms",
        holds: large.health < 100,
      },
      ratio("15,360 responses: a report again: wall", "ms", large.again, large.first, 0.1),
      ratio("ten times the size: a report's peak memory", "MB", large.peak, small.peak, 1.5),
    ];
  },

  async export(rounds) {
    const seed = await finishedRun();
    const exports = [1e6, 1e4].map((size) => {
      const home = oneLargeRun(seed, size);
      return () => selfsame(["export", "latest", "--home", home]);
    });
    const [large, small] = await medians(rounds, ...exports);
    return [ratio("1,000,000 responses: export's peak memory", "MB", large.peak, small.peak, 2)];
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
