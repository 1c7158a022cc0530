import { rmSync } from "node:fs";
import { applyPatch, type Patch, patchBetween, patched, readState, type State } from "./agent-state.js";

/** A worker's copy of some agents' state, in a folder of its own. */
export class StateCopy {
  /** Each file as the service last had it from here, or we from it. */
  readonly #agreed = new Map<string, Buffer>();

  constructor(readonly root: string) {}

  /** Takes what other machines have changed, and keeps what has been written here since. */
  receive(folders: readonly string[], whole: Patch): void {
    const given = new Map(whole.map((file) => [file.path, patched(null, file)]));
    applyPatch(this.root, folders, patchBetween(this.#within(folders), given));
    this.#agree(folders, given);
  }

  async send(folders: readonly string[], post: (patch: Patch) => Promise<unknown>): Promise<void> {
    const now = readState(this.root, folders);
    await post(patchBetween(this.#within(folders), now));
    this.#agree(folders, now);
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true });
  }

  #within(folders: readonly string[]): State {
    return new Map(
      [...this.#agreed].filter(([path]) => folders.some((folder) => path.startsWith(`${folder}/`))),
    );
  }

  #agree(folders: readonly string[], state: State): void {
    for (const path of this.#within(folders).keys()) this.#agreed.delete(path);
    for (const [path, bytes] of state) this.#agreed.set(path, bytes);
  }
}
