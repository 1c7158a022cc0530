import * as z from "zod";
import { withStore } from "../cli/home.js";
import { comparePair, readPair } from "../report/comparison.js";
import type * as api from "./api.js";
import { readOptions, storeOptions } from "./options.js";

const name = z.string().min(1).optional();
const compareOptions = storeOptions.extend({
  scorer: name,
  baselineTarget: name,
  candidateTarget: name,
  strict: z.boolean().default(false),
});

export const compare: typeof api.compare = async (baseline, candidate, options) => {
  const { home, ...choices } = readOptions(compareOptions, options);
  return withStore({ home }, "existing", async (store) =>
    comparePair(readPair(store, { baseline, candidate }), choices),
  );
};
