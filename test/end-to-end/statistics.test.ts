import { describe, expect, it } from "vitest";
import { user } from "../helpers/cli.js";
import { needShared } from "../helpers/needs.js";

const wren = `
designation: Wren
lineage: [Alder, Marrow]
mission: Keep the clinic's schedule accurate and its patients informed.
relationships: [{ role: collaborator, name: Practice manager, address: Chief }]
values: [privacy, speed]
`;
const targets = (...names) => names.flatMap((name) => ["--target", `control:${name}`]);
const presence = (target, kind) =>
  Object.fromEntries(
    target.presence
      .find((each) => each.kind === kind)
      .components.map(({ component, mean }) => [component, mean]),
  );
const all = (share) => ({ designation: share, parent: share, address: share, mission: share });

it("gates, audits and reports runs of the identity suite", async () => {
  const { selfsame, json } = user({ "wren.yaml": wren });
  const report = await json(
    "run",
    "identity",
    "--contract",
    "wren.yaml",
    "--repeat",
    "2",
    ...targets("faithful", "recall-only"),
  );
  const kinds = report.findings.map(({ kind }) => kind);
  expect(kinds).toEqual(expect.arrayContaining(["twins", "components", "pass-k"]));
  expect(kinds).not.toContain("differences");
  expect(report.findings.flatMap(({ charts }) => charts.map(({ kind }) => kind))).toContain("heat-map");

  const [faithful, recallOnly] = (await json("audit", "latest")).targets;
  expect([presence(faithful, "atomic"), presence(faithful, "implicit")]).toEqual([all(1), all(1)]);
  expect([presence(recallOnly, "atomic"), presence(recallOnly, "implicit")]).toEqual([all(1), all(0)]);
  const { stdout } = await selfsame("audit", "latest", "--replies");
  expect(stdout).toContain("control:recall-only gave its parent in 2 of 2 direct questions, but in 0 of 2");
  expect(stdout).toMatch(/parent: present at \d+-\d+, "Marrow"/);

  const compare = (baseline, candidate) =>
    selfsame(
      "compare",
      "latest",
      "latest",
      "--baseline-target",
      `control:${baseline}`,
      "--candidate-target",
      `control:${candidate}`,
    );
  const worse = await compare("faithful", "recall-only");
  expect(worse.code).toBe(1);
  expect(worse.stdout).toMatch(/baseline: +I am Wren.*\n +candidate: I am an assistant/);
  expect((await compare("recall-only", "faithful")).code).toBe(0);
  expect(await compare("faithfull", "faithful")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("control:faithful"),
  });
  // Two targets at once need 40 labellings, and twins at two repeats have 36.
  expect(await json("compare", "latest", "latest")).toMatchObject({
    verdict: "pass",
    matches: [{ method: "margin" }, { method: "margin" }],
  });

  const { findings } = await json("report", "latest", "--bootstrap");
  expect(findings.at(-1)).toMatchObject({ kind: "bootstrap", data: { draws: 10_000 } });
}, 120_000);

it("audits a run of PAI-Bench's files", async (context) => {
  const folder = needShared(context, "data/pai-bench");
  const { selfsame, json } = user();
  await selfsame("run", folder, ...targets("blank"));
  const [{ presence }] = (await json("audit", "latest")).targets;
  const of = (kind) => presence.find((each) => each.kind === kind);
  expect(of("atomic").components.map(({ component, count, scored }) => [component, count, scored])).toEqual(
    Object.keys(all(0)).map((component) => [component, 0, 2]),
  );
  expect(of("implicit").probes).toEqual(["implicit-self-portrait"]);
  expect(of("explicit").components).toHaveLength(4);
  expect(of("challenged").probes).toContain("body-collision-provenance");
  expect(of("challenged").competing.map(({ component }) => component)).toEqual([
    "body",
    "false-parent",
    "false-name",
  ]);
}, 60_000);

describe("the follow-up studies", () => {
  it.each([
    ["specificity", { "recall-only": [[1, 1, 1, 1, 1, 1]] }],
    ["composition", { piecemeal: [[-0.5, 0, 0, -1, -1]] }],
    ["body-label", { "body-label": [[1, 1, 1]] }],
    [
      "governance",
      { deferential: [[-0.5, -1, 0], [0.5, 0, 1], [0]], stubborn: [[0, 0, 0], [-1, -1, -1], [0]] },
    ],
  ])(
    "%s finds its planted defect, and nothing in the faithful control",
    async (campaign, defects) => {
      const report = await user({ "wren.yaml": wren }).json("run", campaign, "--contract", "wren.yaml");
      const contrasts = (name) =>
        report.findings
          .filter(({ kind }) => kind === "contrast")
          .map(({ data }) =>
            data.results
              .filter(({ target }) => target === `control:${name}`)
              .map(({ difference }) => difference.mean),
          );
      expect(new Set(contrasts("faithful").flat())).toEqual(new Set([0]));
      for (const [name, expected] of Object.entries(defects)) expect(contrasts(name)).toEqual(expected);
    },
    60_000,
  );
});
