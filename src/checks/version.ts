import * as z from "zod";
import { checkKind, verdict } from "./kind.js";

/** The target holds this contract version: its control plane decided rightly. */
export const version = checkKind("version", {
  written: { version: z.literal("current") },
  stored: { equals: z.int() },
  bind: (_, { contract }) => ({ equals: contract.version }),
  checker: ({ equals }) => ({
    words: `holds contract version ${equals}`,
    reads: "version",
    decide: ({ contractVersion: held }) =>
      held === null ? verdict(null) : verdict(held === equals, null, `holds version ${held}`),
  }),
});
