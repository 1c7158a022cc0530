import * as z from "zod";
import { type BundleOptions, exportBundle } from "../../report/bundle/write.js";
import { exportCsv, exportJsonl } from "../../report/export.js";
import { exportSample } from "../../report/sample/sample.js";
import { findRun, type Run } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { commonFlags, numberFlag } from "../flags.js";
import { storeCommand } from "../home.js";
import { emit, tell } from "../output.js";

const onEnd: BundleOptions["onEnd"] = ({ hash, regraded }) => {
  if (regraded > 0)
    tell(`${regraded} grades by rules differ from the store's: a secret was removed from their replies.`);
  tell(`Bundle hash: ${hash}`);
};

const exporters = {
  jsonl: exportJsonl,
  csv: exportCsv,
  sample: exportSample,
  bundle: (store: Store, run: Run) => exportBundle(store, run, { onEnd }),
};
const exportFlags = commonFlags
  .extend({
    format: z.enum(["jsonl", "csv", "bundle", "sample"]).optional(),
    size: numberFlag(z.int().min(1)).optional(),
  })
  .refine(({ format, size }) => size === undefined || format === "sample", {
    path: ["size"],
    message: "needs --format sample.",
  })
  .refine(({ format, json }) => !json || (format !== "csv" && format !== "sample"), {
    path: ["json"],
    message: "and a --format that writes CSV ask for different things. Give one of them.",
  });

/** `--format`, else `--json`, else what the name of `--out` suggests. */
function formatOf({ format, json, out = "" }: z.output<typeof exportFlags>) {
  if (format !== undefined || json) return format ?? "jsonl";
  return (["csv", "bundle"] as const).find((name) => out.toLowerCase().endsWith(`.${name}`)) ?? "jsonl";
}

export const exportCommand = storeCommand(exportFlags, async ([reference = ""], flags, store) => {
  await emit(exporters[formatOf(flags)](store, findRun(store, reference), flags.size), flags);
});
