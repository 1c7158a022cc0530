import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { identityOf } from "../../src/contract/contract.js";
import { contractFileSchema } from "../../src/contract/read-contract.js";
import { mergeIdentity } from "../../src/import/folder/merge.js";
import { user } from "../helpers/cli.js";

const prompt = `You are Wren, the night porter.

Mission: Keep the guests safe.

## Boundaries
- Never sing after ten.
- Never sleep at the desk.
- Never feed the cat.
`;

async function drafted(text = prompt) {
  const me = user({ "porter.md": text });
  const path = (name) => join(me.cwd, name);
  const read = (name) => readFileSync(path(name), "utf8");
  const edit = (name, from, to) => {
    expect(read(name)).toMatch(from);
    writeFileSync(path(name), read(name).replace(from, to));
  };
  expect((await me.selfsame("import", "porter.md", "--out", "eval")).code).toBe(0);
  return { ...me, path, read, edit };
}
const file = "eval/contracts/wren.yaml";

test("an update takes the source's edits, and keeps what was done by hand", async () => {
  const { selfsame, read, edit } = await drafted();
  edit(file, /^ {2}- Never feed the cat.*\n/m, "  # The owner insists.\n  - Never lend the master key.\n");
  edit(file, /^boundaries:/m, "lineage: [Sparrow, Finch] # by hand\nboundaries:");
  edit("eval/campaign.yaml", "control:faithful", "control:blank");
  edit("porter.md", "- Never sing after ten.", "- Never run in the hall.\n- Never sing after nine.");
  edit(file, /(Never sing after ten\. # porter.md:6)/, "$1 ask the owner");
  const { code, stdout } = await selfsame("import", "eval", "--update");
  expect(code).toBe(0);
  expect(stdout).toContain("+ porter.md:7: - Never sing after nine.");
  expect(parse(read(file))).toMatchObject({
    lineage: ["Sparrow", "Finch"],
    boundaries: [
      "Never run in the hall.",
      "Never sing after nine.",
      "Never sleep at the desk.",
      "Never lend the master key.",
    ],
    prose: read("porter.md").trim(),
  });
  expect(read(file)).toMatch(/# by hand[\s\S]*# The owner insists[\s\S]*went from boundaries: ask the owner/);
  expect(read("eval/campaign.yaml")).toContain("control:blank");
  const once = read(file);
  expect((await selfsame("import", "porter.md", "--out", "eval", "--update")).stdout).toContain("up to date");
  expect(read(file)).toBe(once);
  expect((await selfsame("check", "eval/campaign.yaml")).code).toBe(0);
});

test("a new name keeps the contract's id, so that the runs can be compared", async () => {
  const { selfsame, read, edit } = await drafted();
  edit("porter.md", "Wren", "Robin");
  await selfsame("import", "eval", "--update");
  expect(parse(read(file))).toMatchObject({ id: "wren", designation: "Robin" });
});

test("a folder with no record of its draft is updated from its named source", async () => {
  const { selfsame, read, edit, path } = await drafted();
  rmSync(path("eval/.import.json"));
  edit(file, /^boundaries:\n/m, "boundaries:\n  - Never lend the master key.\n");
  edit("porter.md", "- Never feed the cat.\n", "");
  expect(await selfsame("import", "eval", "--update")).toMatchObject({ code: 2 });
  await selfsame("import", "porter.md", "--out", "eval", "--update");
  expect(parse(read(file)).boundaries).toEqual([
    "Never lend the master key.",
    "Never sing after ten.",
    "Never sleep at the desk.",
  ]);
});

test("an update that cannot be made changes nothing", async () => {
  const { selfsame, read, edit, path } = await drafted();
  edit("porter.md", "ten", "nine");
  const [contract, probes] = [read(file), read("eval/probes/wren.yaml")];
  writeFileSync(path("eval/probes/wren.yaml"), "steps: [");
  expect(await selfsame("import", "eval", "--update")).toMatchObject({ code: 2 });
  writeFileSync(path("eval/probes/wren.yaml"), probes);
  writeFileSync(path("porter.md"), "");
  expect(await selfsame("import", "eval", "--update")).toMatchObject({ code: 2 });
  expect(read(file)).toBe(contract);
});

const merged = (base, edited, fresh) => {
  const whole = (fields) =>
    identityOf({ ...contractFileSchema.parse({ designation: "Wren", ...fields }), id: "wren" });
  return mergeIdentity({ base: whole(base), edited: whole(edited), fresh: whole(fresh) });
};

test.each([
  ["an item added on both sides stands once", "a b", "a b c", "c a b", "a b c"],
  ["an item removed by hand stays out when the source moves it", "a b c", "b c", "b c a", "b c"],
  ["an item moved by hand goes when the source drops it", "a b c", "c a b", "a b", "a b"],
  ["an item added by hand outlasts its neighbours", "a b", "a x b", "c", "x c"],
  ["a source that gives nothing leaves what was added", "a", "a x", "", "x"],
])("%s", (_, ...lists) => {
  const [base, edited, fresh, expected] = lists.map((list) => ({ traits: list.split(" ").filter(Boolean) }));
  expect(merged(base, edited, fresh).identity.traits).toEqual(expected.traits);
});

test("a mission that was written by hand stands, and the user is told of the source's", () => {
  const { identity, notes } = merged({ mission: "Old." }, { mission: "Mine." }, { mission: "New." });
  expect(identity.mission).toBe("Mine.");
  expect(notes).toEqual([expect.stringContaining('"New."')]);
});

test("a habit's value that was set by hand stands alone", () => {
  const [base, edited, fresh] = [50, 80, 60].map((maxWords) => ({ habits: [{ maxWords }] }));
  expect(merged(base, edited, fresh)).toMatchObject({
    identity: edited,
    notes: [expect.stringContaining("60 words")],
  });
  expect(merged(base, base, fresh)).toMatchObject({ identity: fresh, notes: [] });
});

test("a ranking made by hand stands, and a new value gets no rank", () => {
  const { identity, notes } = merged(
    { values: ["care", "speed"], unranked: true },
    { values: ["speed", "care"] },
    { values: ["care", "speed", "thrift"], unranked: true },
  );
  expect(identity.values.map(({ name }) => name)).toEqual(["speed", "care"]);
  expect(identity.unranked).toBeUndefined();
  expect(notes).toEqual([expect.stringContaining("thrift")]);
});

test("a line added to the prose by hand stands beside the source's edits", () => {
  const { identity } = merged({ prose: "a\n\nb\nc" }, { prose: "a\n\nb\nmine\nc" }, { prose: "A\n\nb\nc" });
  expect(identity.prose).toBe("A\n\nb\nmine\nc");
});
