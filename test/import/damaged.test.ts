import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readContract } from "../../src/contract/read-contract.js";
import { draftContract } from "../../src/import/draft.js";
import { contractText } from "../../src/import/folder/contract-text.js";
import { InputError } from "../../src/support/errors.js";
import { folderWith } from "../helpers/cli.js";
import { samples } from "./samples.js";

const inserted = fc.oneof(
  fc.uint8Array({ maxLength: 8 }),
  fc.string({ unit: "grapheme" }),
  fc.constantFrom("\n# ", "\n- **Name:** ", "\r\n", "```", "<!--", "{{", "\0", "\n---\n"),
);

it.each(Object.entries(samples))(
  "%s, damaged anywhere, is refused or drafts a sound contract",
  (_, [files, file]) => {
    const folder = folderWith(files);
    const written = join(folderWith(), "out.yaml");
    const names = fc.constantFrom(...Object.keys(files));
    const property = fc.property(names, fc.nat(), fc.nat(40), inserted, (name, place, cut, bytes) => {
      const whole = Buffer.from(files[name]);
      const at = place % (whole.length + 1);
      writeFileSync(
        join(folder, name),
        Buffer.concat([whole.subarray(0, at), Buffer.from(bytes), whole.subarray(at + cut)]),
      );
      try {
        const draft = draftContract(join(folder, file), null);
        writeFileSync(written, contractText(draft, null));
        expect(readContract(written)).toEqual(draft.contract);
      } catch (error) {
        if (!(error instanceof InputError) || error.message.includes(written)) throw error;
      } finally {
        writeFileSync(join(folder, name), whole);
      }
    });
    fc.assert(property, { seed: 6, numRuns: 60 });
  },
);
