import { eq } from "drizzle-orm";
import { InputError } from "../support/errors.js";
import type { Store } from "./store.js";
import { imports } from "./tables/runs.js";

export function markImported(store: Store, run: number, bundle: string): void {
  store.db.insert(imports).values({ run, bundle }).run();
}

/** The hash of the bundle that a run was loaded from; null for one that ran here. */
export function importedFrom(store: Store, run: number): string | null {
  return store.db.select().from(imports).where(eq(imports.run, run)).get()?.bundle ?? null;
}

/** A bundle holds no way to reach its targets, and a stranger's must never start anything. */
export function refuseIfImported(store: Store, { key, id }: { key: number; id: string }): void {
  if (importedFrom(store, key) === null) return;
  throw new InputError(
    `Run ${id} came from a bundle, so its targets cannot be called. Grade it with: selfsame replay ${id}`,
  );
}
