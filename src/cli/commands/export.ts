import * as z from "zod";
import { exportCsv, exportJsonl } from "../../report/export.js";
import { exportSample } from "../../report/sample/sample.js";
import { findRun } from "../../store/runs.js";
import { exitCodes } from "../exit-codes.js";
import { commonFlags, numberFlag, readFlags } from "../flags.js";
import { withStore } from "../home.js";
import { emit } from "../output.js";
import type { Handler } from "../program/action.js";

const exporters = { jsonl: exportJsonl, csv: exportCsv, sample: exportSample };
const exportFlags = commonFlags
  .extend({
    format: z.enum(["jsonl", "csv", "sample"]).default("jsonl"),
    size: numberFlag(z.int().min(1)).optional(),
  })
  .refine(({ format, size }) => size === undefined || format === "sample", {
    path: ["size"],
    message: "needs --format sample.",
  });

export const exportCommand: Handler = ([reference = ""], given) => {
  const flags = readFlags(exportFlags, given);
  return withStore(flags, "existing", async (store) => {
    await emit(exporters[flags.format](store, findRun(store, reference), flags.size), flags);
    return exitCodes.done;
  });
};
