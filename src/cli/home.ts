import { existsSync } from "node:fs";
import { memoryStore, openStore, type Store, storeFile } from "../store/store.js";
import type { CommonFlags } from "./flags.js";

export function homeOf({ home }: CommonFlags): string {
  return home ?? (process.env.SELFSAME_HOME || ".selfsame");
}

/** Opens the store for one command. A command that only reads creates none. */
export async function withStore<T>(
  flags: CommonFlags,
  mode: "create" | "existing",
  work: (store: Store) => Promise<T>,
) {
  const home = homeOf(flags);
  const store = mode === "create" || existsSync(storeFile(home)) ? openStore(home) : memoryStore();
  try {
    return await work(store);
  } finally {
    store.close();
  }
}
