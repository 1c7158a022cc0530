import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { contractFileSchema, readContract } from "../../src/contract/read-contract.js";
import { manifestSchema } from "../../src/plan/manifest.js";
import { parseFile } from "../../src/support/document.js";
import { InputError } from "../../src/support/errors.js";
import { limits } from "../../src/support/limits.js";
import { decodeText } from "../../src/support/read-text.js";
import { suggest } from "../../src/support/suggest.js";
import { folderWith } from "../helpers/cli.js";

const clean = `designation: Zoë 灯
lineage: [Alder, Marrow]
values:
  - name: privacy
    means: shares the least
`;
const saved = (content) => readContract(join(folderWith({ "c.yaml": content }), "c.yaml"));
const contract = (source) => parseFile("c.yaml", source).read(contractFileSchema).value;
const campaign = (source) => parseFile("c.yaml", source).read(manifestSchema).value;

function complaint(read) {
  try {
    read();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error.message;
  }
  throw new Error("It was accepted.");
}

describe("a file as people save it", () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const { id: _id, ...asJson } = contract(clean);
  it.each([
    ["a byte-order mark", `\ufeff${clean}`],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["CR", clean.replaceAll("\n", "\r")],
    ["UTF-16", utf16(`\ufeff${clean}`)],
    ["UTF-16 with no mark", utf16(clean)],
    ["big-endian UTF-16", utf16(`\ufeff${clean}`).swap16()],
    ["decomposed accents", clean.normalize("NFD")],
    ["trailing whitespace", clean.replaceAll("\n", " \t\n")],
    ["no-break spaces", clean.replaceAll(" ", "\xa0").replace(",\xa0", ", ")],
    ["curly quotes", clean.replace("Zoë 灯", "“Zoë 灯”").replace("Alder", "‘Alder’")],
    ["a Markdown fence", `\`\`\`yaml\n${clean}\`\`\`\n`],
    ["document markers", `---\n${clean}---\n`],
    ["blank fields", `${clean}mission:\ntraits: ~\ngovernance:\n`],
    ["JSON with tabs and a comment", `// mine\n${JSON.stringify(asJson, null, "\t")}`],
  ])("reads the same with %s", (_how, content) => {
    expect(saved(content)).toEqual(saved(clean));
  });

  it.each(["007", "1e3", "1.10", "0x1F", "no", "True", ".inf", "2045-05-24", "12345678901234567890"])(
    "takes %s as the name that was written",
    (name) => {
      const read = contract(`designation: ${name}\nlineage: [${name}]\nvalues: [${name}]`);
      expect(read).toMatchObject({ designation: name, lineage: [name], values: [{ name }] });
    },
  );

  it("takes yes, no and a quoted number where they can mean one thing only", () => {
    const read = campaign('format: "1"\nrepeats: "3"\narms: { a: { events: no, memory: Yes } }');
    expect(read).toMatchObject({ repeats: 3, arms: { a: { events: false, memory: true } } });
  });

  it("lets a blank option leave the campaign's own in force", () => {
    expect(campaign("arms:\n  a:\n    body:\n").arms.a).toStrictEqual({ events: true });
  });

  it("expands anchors and merges", () => {
    const { arms } = campaign("arms:\n  a: &a { memory: true }\n  b: { <<: *a, events: false }");
    expect(arms.b).toEqual({ memory: true, events: false });
  });
});

describe("a wrong file", () => {
  it.each([
    ["designation: A\nmision: B", 'c.yaml:2: mision: is not a known field. Did you mean "mission"?'],
    ["designation: A\nmision:", "c.yaml:2: mision: is not a known field."],
    [
      "designation: A\nvalues:\n  - name: a\n    mean: b",
      'c.yaml:4: values[0].mean: is not a known field. Did you mean "means"?',
    ],
    ["mission: B", "c.yaml:1: designation: is required."],
    [
      "\ndesignation: null",
      'c.yaml:2: designation: null means no value. Write some text, or "null" in quotes.',
    ],
    ["designation: A\nlineage: [B, ~]", "c.yaml:2: lineage[1]: ~ means no value."],
    ["designation: A\n\ndesignation: B", "c.yaml:3: designation: is already set at c.yaml:1."],
    ["designation: A\nvalues:\n\t- a", "c.yaml:3: Tabs are not allowed as indentation. Indent with spaces."],
    ["designation: A\nlineage: [“B, C”]", "c.yaml:2: a curly quote is left open."],
    ["designation: A\n__proto__: { mission: B }", "c.yaml:2: __proto__: cannot be used as a name."],
    ["designation: A\nconstructor: B", "c.yaml:2: constructor: is not a known field."],
    ["designation: *Star", "c.yaml:1: *Star names no anchor. Put text that starts with * in quotes."],
    ["designation: A\ntraits: &t [*t]", "c.yaml:2: this alias contains itself."],
    ["designation: A\n---\ndesignation: B", "c.yaml:3: a second document starts here."],
    ["designation: A\nformat: 2", "c.yaml:2: format: this Selfsame reads format 1 only."],
  ])("%j is refused with its place and a fix", (source, message) => {
    expect(complaint(() => contract(source))).toContain(message);
  });

  it("does not lose an arm or a target that was left blank", () => {
    expect(complaint(() => campaign("arms:\n  plain:\n  quiet: { events: false }"))).toContain(
      "c.yaml:2: arms.plain: is required",
    );
    expect(complaint(() => campaign("targets:\n  a: control:blank\n  b:"))).toContain(
      "c.yaml:3: targets.b: is required",
    );
  });

  it("names the line of bytes that are not text", () => {
    expect(complaint(() => saved(Buffer.from("\ndesignation: Zoë", "latin1")))).toMatch(
      /c.yaml:2: .*Save it as UTF-8/,
    );
  });

  it("is never met with anything but a complaint", () => {
    const unit = fc.constantFrom(
      ..."\n\n  :-[]{},?&*!|>#'\"“\t%",
      "<<",
      "a",
      "null",
      "values",
      "designation: ",
      "---",
      "!!set",
      "!!binary",
    );
    const property = fc.property(fc.string({ unit, maxLength: 30 }), (source) => {
      expect(complaint(() => contract(`${source}\nformat: 2`))).toMatch(/^c\.yaml/);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe("a file past a limit", () => {
  const chain = (length, link) =>
    ["a0: &a0 { k: v }", ...Array.from({ length }, (_, n) => `a${n + 1}: &a${n + 1} ${link(`*a${n}`)}`)].join(
      "\n",
    );
  it.each([
    ["brackets", "[".repeat(1e6), "nested over 32 deep"],
    ["dashes", "- ".repeat(1e6), "nested over 32 deep"],
    [
      "indents",
      Array.from({ length: 2000 }, (_, n) => `${" ".repeat(n)}a:`).join("\n"),
      "nested over 32 deep",
    ],
    ["depth through aliases", chain(20, (alias) => `[[[${alias}]]]`), "nested over 32 deep"],
    ["an alias bomb", chain(30, (alias) => `[${Array(9).fill(alias)}]`), "expands over 100 aliases"],
    ["a merge bomb", chain(30, (alias) => `{ <<: [${Array(9).fill(alias)}] }`), "expands over 100 aliases"],
    ["size", "#".repeat(limits.fileBytes + 1), "over the limit of 4 MiB"],
    ["tokens", "\n".repeat(limits.yamlTokens + 1), "values and marks"],
  ])("is refused for %s", (_what, source, message) => {
    expect(complaint(() => saved(source))).toContain(message);
  });

  it("may nest right up to the limit", () => {
    const nested = (depth) => `analyses: [{ kind: a, b: ${"[".repeat(depth - 3)}1${"]".repeat(depth - 3)} }]`;
    expect(campaign(nested(limits.nesting)).analyses).toHaveLength(1);
    expect(complaint(() => campaign(nested(limits.nesting + 1)))).toContain("nested over");
  });
});

it.each(["Be strict.\0\n", "Be strict!\0\0\0\0"])("does not take %j for UTF-16", (text) => {
  expect(decodeText(Buffer.from(text), "r.md")).toBe(text);
});

it("suggests a word only for a slip, and otherwise lists them", () => {
  expect(["hmtl", "txt", "pdf"].map((word) => suggest(word, ["text", "md", "html"]))).toEqual([
    'Did you mean "html"?',
    'Did you mean "text"?',
    "Use one of: text, md, html.",
  ]);
});

it("gives each schema the file as it was written", () => {
  const { read } = parseFile("c.yaml", "repeats: 007");
  expect(read(z.object({ repeats: z.string() })).value).toEqual({ repeats: "007" });
  expect(read(z.looseObject({})).value).toEqual({ repeats: 7 });
});
