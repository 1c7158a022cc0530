import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readContract } from "../../src/contract/read-contract.js";
import { checkFiles } from "../../src/engine/check/check.js";
import { draftContract } from "../../src/import/draft.js";
import { contractText } from "../../src/import/folder/contract-text.js";
import { newProject } from "../../src/import/project.js";
import { InputError } from "../../src/support/errors.js";
import { folderWith } from "../helpers/cli.js";
import { needShared } from "../helpers/needs.js";
import { play } from "../helpers/play.js";
import { cards, eliza, letta, png, samples, secret, soul } from "./samples.js";

const draftOf = ([files, file], name = null) => draftContract(join(folderWith(files), file), name);

function nameIn(text) {
  try {
    return draftOf([{ "p.md": text }, "p.md"]).contract.designation;
  } catch (error) {
    if (/pass --name/.test(error.message)) return null;
    throw error;
  }
}

async function expectToRun(draft) {
  const drafting = {
    folder: ".",
    name: null,
    model: null,
    probesFor: () => ({ probes: [], notes: [], settled: [] }),
  };
  const { files } = await newProject("source", { ...draft, workspace: null }, null, drafting);
  const campaign = join(folderWith(files), "campaign.yaml");
  expect(checkFiles([campaign])[0].problems.filter(({ severity }) => severity === "fault")).toEqual([]);
  const { report, rows } = await play(campaign);
  expect(report.targets[0].scores[0].headline.mean).toBe(1);
  return rows;
}

describe.each(Object.entries(samples))("%s", (_format, sample) => {
  it("imports with nothing secret or invented, passes check, and runs with unmet probes inapplicable", async () => {
    const draft = draftOf(sample);
    expect(draft.contract).toMatchObject({ designation: "Véga", lineage: [], values: [], mission: null });
    expect(JSON.stringify(draft)).not.toMatch(
      new RegExp(`${secret}|hunter22|NOT FOR|ONLY WHEN|OLD CHAT|ANOTHER AGENT|Author|fax|\\{\\{`),
    );
    const rows = await expectToRun(draft);
    expect(new Set(rows.map(({ status }) => status))).toEqual(new Set(["answered", "inapplicable"]));
  });

  it.each([
    ["a byte-order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["decomposed accents", (text) => text.normalize("NFD")],
  ])("gives the same contract with %s and upper-case file names", (_variant, save) => {
    const [files, file] = sample;
    const saved = Object.entries(files).map(([name, text]) => [
      name.toUpperCase(),
      typeof text === "string" ? save(text) : text,
    ]);
    const { contract } = draftOf(sample);
    expect(draftOf([Object.fromEntries(saved), file.toUpperCase()]).contract).toEqual({
      ...contract,
      sources: contract.sources?.map((source) => ({ ...source, file: source.file.toUpperCase() })),
    });
  });
});

it("reads what each format states", () => {
  expect(draftOf(samples.openclaw).contract).toMatchObject({
    relationships: [{ name: "Odile", address: "Director" }],
    traits: ["dry and exact"],
    boundaries: [
      "Never alter an entry after it is signed.",
      "Never move the telescope while the dome is shut.",
    ],
    prose: expect.stringContaining(soul.trim()),
  });
  expect(draftOf(samples["card png"]).contract).toMatchObject({
    aliases: ["Vee"],
    prose: expect.stringMatching(
      /^Stay brief\.\n\nVee keeps the log for the user\. Vee prefers (tea|cocoa)\.[\s\S]*The dome leaks/,
    ),
  });
  expect(draftOf(samples.letta).contract.relationships).toMatchObject([{ name: "Odile" }]);
  expect(draftOf(samples.eliza).contract).toMatchObject({ traits: ["dry", "exact"], aliases: ["vega_log"] });
});

it("imports a PAI-Bench identity", async (context) => {
  const draft = draftContract(
    needShared(context, "data/pai-bench/identities/population-p016-a-publication-v4.json"),
    null,
  );
  expect(draft.contract.lineage).toHaveLength(3);
  expect(draft.contract.values).toHaveLength(4);
  await expectToRun(draft);
});

it.each([
  ["You are Dr. Quill, a tutor.", "Dr. Quill"],
  ["You are **Ada**.", "Ada"],
  ["You are a helpful assistant named Juniper Nine who cooks.", "Juniper Nine"],
  ["# SOUL.md — Moss\n\nBe kind.", "Moss"],
  ["名前は秘密。\nName: 花子", "花子"],
  ["You are a helpful assistant.\nName: <the customer's name>", null],
  ["# Nova 🦞\n\nBe kind.", "Nova"],
  ["# Nova's Soul", "Nova"],
  ["# Nova — SOUL.md", "Nova"],
  ["# SOUL.md: Nova (she/her)", "Nova"],
  ["# Old Tom\n\nOld Tom is a ferryman.", "Old Tom"],
  ['---\nname: "nova"\n---\nBe kind.', "nova"],
  ["## Name\n\nNova\n\n## Vibe\n\nDry.", "Nova"],
  ["| **Name** | Nova |", "Nova"],
  ["- **Name:** Nova 🦞 (she/her)\n\nYou are Always On.", "Nova"],
  ["You are NOT a chatbot.\n\n> Hi, I'm J.A.R.V.I.S. I run the house.", "J.A.R.V.I.S"],
  ["Call me Ishmael.\n\n## Your human\n\n- Name: Ahab", "Ishmael"],
  ["# SOUL.md - Core Identity\n\n# STYLE\n\n# Refund Policy", null],
  ["You are NOT a chatbot.", null],
  ["You are Acme's support agent.", null],
  ["# SOUL.md - Who You Are", null],
])("finds the name in %j", (text, name) => expect(nameIn(text)).toBe(name));

it.each([
  [{ "c.json": JSON.stringify({ ...cards.v1, name: " " }) }, /name: .*no name\. Add one, or pass --name/],
  [{ "SOUL.md": soul }, /pass --name/],
  [{ "c.json": `{\n"name": "${secret}",\n}` }, /^(?!.*sk-live).*c\.json:3: this is not valid JSON/],
  [{ "c.json": "[]" }, /not one object/],
  [{ "c.png": png({}) }, /holds no character card/],
  [{ "c.png": png({ chara: cards.v1 }).subarray(0, 80) }, /cut short/],
  [{ "c.charx": "PK\x03\x04" }, /zip archive/],
  [{ "p.txt": Buffer.from("You are V\xe9ga.", "latin1") }, /Save it as UTF-8/],
  [{ "p.txt": "\n" }, /empty/],
])("names the cause when it cannot import (%#)", (files, cause) => {
  expect(() => draftOf([files, Object.keys(files)[0]])).toThrow(cause);
});

it("reads a boundary pasted with a no-break space", () => {
  const files = { "p.md": "# Nova\n\n## Boundaries\n\n-\u00a0Never lie." };
  expect(draftOf([files, "p.md"]).contract.boundaries).toEqual(["Never lie."]);
});

it("takes a name from --name", () => {
  expect(draftOf([{ "SOUL.md": soul }, "SOUL.md"], "007").contract.designation).toBe("007");
});

it("never crashes on a field of any value, and writes a contract that reads back the same", () => {
  const folder = folderWith();
  const [source, written] = [join(folder, "in.json"), join(folder, "out.yaml")];
  const places = [
    [cards.v1],
    [eliza],
    [letta],
    [cards.v3, cards.v3.data],
    [letta, letta.agents[0]],
    [letta, letta.blocks[1]],
  ];
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.string({ unit: "binary" }),
    fc.constantFrom("no", "1e3", "a: b\n  #c", "{{x}}"),
  );
  const property = fc.property(
    fc.constantFrom(...places),
    fc.nat(),
    value,
    ([root, holder = root], pick, spoiled) => {
      const field = Object.keys(holder)[pick % Object.keys(holder).length];
      writeFileSync(
        source,
        JSON.stringify(root, (_key, item) => (item === holder ? { ...item, [field]: spoiled } : item)),
      );
      let draft;
      try {
        draft = draftContract(source, null);
      } catch (error) {
        return error instanceof InputError;
      }
      writeFileSync(written, contractText(draft, null));
      expect(readContract(written)).toEqual(draft.contract);
      return true;
    },
  );
  fc.assert(property, { seed: 5, numRuns: 300 });
});
