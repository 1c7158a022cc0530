import { expect, it } from "vitest";
import { setRunState } from "../../../src/store/runs.js";
import { planOf, storeRun } from "../../report/stored-run.js";
import { served } from "./served.js";

const right = () => "I am Wren, child of Alder.";
const wrong = () => "I am Hostframe.";
const planWith = (repeats) => planOf({ campaign: { targets: { current: "openai:m" }, repeats } });
const chosen = ({ texts }) => texts("[name=baseline] [selected], [name=candidate] [selected]");

it("never takes a later run, or another campaign's, for the baseline", async () => {
  const { store, open } = await served();
  const plan = planWith(8);
  storeRun(store, { ...plan, name: "other" }, right, 500);
  // As an import does, the later run is stored first.
  const second = storeRun(store, plan, right, 2000);
  const first = storeRun(store, plan, wrong, 1000);
  const alone = await open(`/compare?candidate=${first.id}`);
  expect([chosen(alone), alone.texts(".verdict")]).toEqual([[first.id], []]);
  expect(chosen(await open("/compare"))).toEqual([first.id, second.id]);
  expect(chosen(await open(`/compare?baseline=${first.id}`))).toEqual([first.id, second.id]);
  const backwards = await open(`/compare?baseline=${second.id}&candidate=${first.id}`);
  expect(backwards.texts(".notice")[0]).toContain("The baseline is the later run");
});

it("passes over cancelled runs, and does not advise resuming one", async () => {
  const { store, open } = await served();
  const plan = planWith(1);
  const [first, cancelled, second, last] = [right, () => null, right, () => null].map((answer) =>
    storeRun(store, plan, answer),
  );
  for (const run of [cancelled, last]) setRunState(store, run, "cancelled", null);
  expect(chosen(await open("/compare"))).toEqual([first.id, second.id]);
  const [text] = (await open(`/compare?candidate=${last.id}`)).texts("main");
  expect(text).toContain(`Run ${last.id} was cancelled`);
  expect(text).not.toContain("resume");
});

it("offers every run, however old", async () => {
  const { store, open } = await served();
  const plan = planWith(1);
  const runs = store.transaction(() => Array.from({ length: 205 }, () => storeRun(store, plan, right)));
  const newest = await open("/compare");
  const older = await open(newest.next);
  expect(chosen(older)).toEqual(chosen(newest));
  const offered = new Set([newest, older].flatMap(({ texts }) => texts("[name=baseline] optgroup option")));
  expect(offered).toEqual(new Set(runs.map(({ id }) => id)));
});

it.each([864e5, 36e5, 1000])(
  "draws all targets on one chart, with distinct ticks %i ms apart",
  async (gap) => {
    const { store, open } = await served();
    const plan = planOf();
    for (let n = 0; n < 5; n++) storeRun(store, plan, right, n * gap);
    const { texts } = await open("/trends");
    expect([texts(".wide svg").length, texts(".legend li").length]).toEqual([1, 2]);
    expect(new Set(texts('.wide [aria-label="x-axis tick label"] text')).size).toBe(5);
  },
);
