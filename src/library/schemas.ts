import * as z from "zod";
import { oracleFileSchema } from "../checks/oracle.js";
import { contractFileSchema } from "../contract/read-contract.js";
import { manifestSchema } from "../plan/manifest.js";
import { suiteDocumentSchema } from "../plan/suite.js";
import { dilemmasFileSchema } from "../probe/suite-file.js";
import { describeProtocol } from "../protocol/openapi.js";

const formats = {
  contract: contractFileSchema,
  campaign: manifestSchema,
  suite: suiteDocumentSchema,
  oracles: oracleFileSchema,
  dilemmas: dilemmasFileSchema,
};

/** An editor that reads a pattern without the Unicode flag would refuse every name. */
function override({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.pattern?.includes("\\p{")) delete jsonSchema.pattern;
}

/** What the build writes to `schemas/`, by file name. Draft 7 is the one that every editor reads. */
export const schemaFiles: Record<string, object> = {
  ...Object.fromEntries(
    Object.entries(formats).map(([name, schema]) => [
      `${name}.schema.json`,
      { title: `Selfsame ${name}`, ...z.toJSONSchema(schema, { io: "input", target: "draft-7", override }) },
    ]),
  ),
  "target-protocol.openapi.json": describeProtocol(),
};
