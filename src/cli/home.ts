import { existsSync } from "node:fs";
import type * as z from "zod";
import { keepReserve } from "../store/reserve.js";
import { memoryStore, openStore, type Store, storeFile } from "../store/store.js";
import { type CommonFlags, command, type Ending } from "./flags.js";

type Home = Pick<CommonFlags, "home">;

export function homeOf({ home }: Home): string {
  return home ?? (process.env.SELFSAME_HOME || ".selfsame");
}

/** Opens the store for one command. A command that only reads creates none. */
export async function withStore<T>(
  flags: Home,
  mode: "create" | "existing",
  work: (store: Store) => Promise<T>,
) {
  const home = homeOf(flags);
  const store = mode === "create" || existsSync(storeFile(home)) ? openStore(home) : memoryStore();
  if (mode === "create") keepReserve(home);
  try {
    return await work(store);
  } finally {
    store.close();
  }
}

/** A command that works on the runs that are stored already. */
export function storeCommand<S extends z.ZodType<Home>>(
  schema: S,
  work: (args: string[], flags: z.output<S>, store: Store) => Ending,
) {
  return command(schema, (args, flags) => withStore(flags, "existing", (store) => work(args, flags, store)));
}
