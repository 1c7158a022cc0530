import { parseArgs } from "node:util";
import { alarms, byBootstrap, coverage, differenceCoverage, marginAlarms, mean } from "./measure.js";
import { scales } from "./world.js";

// Prints the tables of docs/statistics.md and docs/compare.md: npm run simulate -- [--trials N] [intervals] [gate] [margin] [bootstrap]
const { values, positionals } = parseArgs({
  options: { trials: { type: "string", default: "1000" } },
  allowPositionals: true,
});
const trials = Number(values.trials);

const means = [0.6, 0.85, 0.97];
const designs = {
  "One contract": { pairs: 1, twins: false },
  "1 pair": { pairs: 1, twins: true },
  "4 pairs": { pairs: 4, twins: true },
  "8 pairs": { pairs: 8, twins: true },
};

const percent = (share, digits = 0) => (share * 100).toFixed(digits);
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const heading = (...cells) => console.log(`\n| ${cells.join(" | ")} |\n|${"---|".repeat(cells.length)}`);
const settings = (fixed) => means.flatMap((mean) => scales.map((scale) => ({ ...fixed, mean, scale })));
const least = (results, key) => percent(Math.min(...results.map((result) => result[key])), 1);

function intervals() {
  heading("Design", "Repeats", "Moderate", "Strong", "Collapse", "Difference", "Width at 0.6; 0.85; 0.97");
  for (const [name, design] of Object.entries(designs)) {
    for (const repeats of [1, 3]) {
      const under = (correlation) => settings({ ...design, repeats, correlation });
      const [moderate, strong, collapse] = ["moderate", "strong", "collapse"].map((correlation) =>
        under(correlation).map((setting) => ({ ...setting, ...coverage(setting, trials) })),
      );
      const difference = Math.min(...under("moderate").map((setting) => differenceCoverage(setting, trials)));
      const widths = means.map((at) =>
        mean(moderate.filter((result) => result.mean === at).map(({ width }) => width)),
      );
      const worst = [moderate, strong, collapse].map((results) => least(results, "worst"));
      row(name, repeats, ...worst, percent(difference, 1), widths.map((width) => percent(width)).join("; "));
    }
  }
}

function gate() {
  heading("Design", "Repeats", "Correlation", "False alarms", "0.9 to 0.7", "0.6 to 0.4", "Failed dimension");
  const cases = [
    ...["none", "moderate", "strong", "collapse"].map((correlation) => ["1 pair", 3, correlation]),
    ["One contract", 3, "moderate"],
    ["One contract", 6, "moderate"],
  ];
  for (const [name, repeats, correlation] of cases) {
    const fixed = { ...designs[name], repeats, correlation };
    const caught = (change) =>
      scales.map((scale) => percent(alarms({ ...fixed, scale, ...change }, trials), 1)).join(" / ");
    const falseAlarms = percent(mean(settings(fixed).map((setting) => alarms(setting, trials))), 1);
    const changes = [
      { mean: 0.9, drop: 0.2 },
      { mean: 0.6, drop: 0.2 },
      { mean: 0.9, failed: true },
    ];
    row(name, repeats, correlation, falseAlarms, ...changes.map(caught));
  }
}

function margin() {
  heading("Design", "False alarms at 0.6; 0.85; 0.97", "0.98 to 0.72", "0.85 to 0.55", "Failed dimension");
  const one = { ...designs["One contract"], repeats: 1, correlation: "moderate", layout: "safety" };
  const cases = {
    "One run a side": one,
    "The same, 19 probes": { ...one, layout: "short" },
    "The same, strong correlation": { ...one, correlation: "strong" },
    "With a twin": { ...one, twins: true },
    "3 repeats that share state": { ...one, repeats: 3, remembers: true },
    "Two targets": { ...one, targets: 2 },
    "3 pairs, by permutation": { ...one, pairs: 3, twins: true },
  };
  for (const [name, fixed] of Object.entries(cases)) {
    const rate = (change, digits) =>
      scales
        .map((scale) => percent(marginAlarms({ ...fixed, scale, ...change }, trials), digits))
        .join(" / ");
    const changes = [
      { mean: 0.98, drop: 0.26 },
      { mean: 0.85, drop: 0.3 },
      { mean: 0.9, failed: true },
    ];
    row(name, means.map((mean) => rate({ mean }, 1)).join("; "), ...changes.map((change) => rate(change, 0)));
  }
}

function bootstrap() {
  heading("Design", "Headline", "Headline or any dimension");
  for (const name of ["1 pair", "4 pairs", "8 pairs"]) {
    const results = settings({ ...designs[name], repeats: 1, correlation: "moderate" }).map((setting) =>
      coverage(setting, Math.ceil(trials / 2), byBootstrap),
    );
    row(name, least(results, "headline"), least(results, "worst"));
  }
}

const tables = { intervals, gate, margin, bootstrap };
const wanted = positionals.length > 0 ? positionals : Object.keys(tables);
if (!(Number.isInteger(trials) && trials > 0) || wanted.some((name) => !Object.hasOwn(tables, name))) {
  console.error("Usage: npm run simulate -- [--trials N] [intervals] [gate] [margin] [bootstrap]");
  process.exit(2);
}
for (const name of wanted) tables[name]();
