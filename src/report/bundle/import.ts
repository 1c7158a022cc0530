import { nameRuns } from "../../store/campaigns.js";
import { importedFrom, markImported } from "../../store/imports.js";
import { findRunSummary, NoSuchRun } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { InputError, present } from "../../support/errors.js";
import { Loader } from "./load.js";
import { readEntries } from "./read.js";
import type { Verification } from "./verify.js";

function existing(store: Store, id: string) {
  try {
    return findRunSummary(store, id);
  } catch (error) {
    if (error instanceof NoSuchRun) return null;
    throw error;
  }
}

/** Loads a bundle that has been verified, whole or not at all. `added` is false if the store already had it. */
export function importBundle(
  store: Store,
  file: string,
  verification: Verification,
): { run: string; added: boolean } {
  if (!verification.verified) throw new Error("An altered bundle cannot be loaded.");
  const [id, hash] = [present(verification.run, "run"), present(verification.hash, "hash")];
  const changed = () => {
    throw new InputError(`${file} changed while it was being read. Import it again.`);
  };
  return store.transaction(() => {
    const there = existing(store, id);
    if (there && importedFrom(store, there.key) === hash) return { run: id, added: false };
    if (there) {
      throw new InputError(
        `${file}: this store already has run ${id}. Choose another store with --home, or first run: selfsame delete ${id}`,
      );
    }
    const loader = new Loader(store);
    for (const { entry } of readEntries(file, changed)) {
      if (entry.kind === "end" && entry.hash !== hash) changed();
      loader.add(entry);
    }
    markImported(store, present(loader.finish(), "run").key, hash);
    nameRuns(store, ".");
    return { run: id, added: true };
  });
}
