// The throw-away copy of a workspace. The user's own is only ever read.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Contract } from "../../contract/contract.js";
import { renderContract } from "../../contract/render.js";
import { changedFields } from "../../contract/versions.js";
import { InputError } from "../../support/errors.js";
import { limits } from "../../support/limits.js";
import type { Paths } from "../config.js";

const identityFiles = ["IDENTITY.md", "SOUL.md", "USER.md", "AGENTS.md"];
/** OpenClaw tells a model of none of these, and `.openclaw` may hold plugins that it would run. */
const leftOut = /^(\.git|node_modules|\.venv|\.selfsame|\.openclaw|\.env(\..*)?)$/;

const read = (file: string) => (existsSync(file) ? readFileSync(file, "utf8") : "");

export function findWorkspace(written: string, { folder }: Paths): string {
  const path = resolve(folder, written.replace(/^~(?=$|[\\/])/, homedir()));
  if (identityFiles.some((name) => existsSync(join(path, name)))) return realpathSync(path);
  throw new InputError(
    `${path} is no OpenClaw workspace: it has no SOUL.md, IDENTITY.md or AGENTS.md. The usual one is ~/.openclaw/workspace.`,
  );
}

/** A link to a file is copied as that file, and any other is left out, so that nothing in the copy leads out of it. */
function copyFolder(from: string, to: string, hidden: Set<string>): void {
  mkdirSync(to, { recursive: true, mode: 0o700 });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const path = join(from, entry.name);
    if (leftOut.test(entry.name) || !existsSync(path) || hidden.has(realpathSync(path))) continue;
    const stats = statSync(path);
    if (entry.isDirectory()) copyFolder(path, join(to, entry.name), hidden);
    else if (stats.isFile() && stats.size <= limits.fileBytes) copyFileSync(path, join(to, entry.name));
  }
}

export class Workspace {
  /** Where OpenClaw works. */
  readonly path: string;
  /** The identity's files as they were copied, which each update starts from. */
  readonly #first: string;

  /** Copies the workspace, unless this condition has begun already. */
  constructor(source: () => string, folders: { agent: string; own: string }, { hidden }: Paths) {
    this.path = join(folders.agent, "workspace");
    this.#first = join(folders.own, "identity");
    if (existsSync(this.path)) return;
    const partial = `${this.path}.new`;
    rmSync(partial, { recursive: true, force: true });
    mkdirSync(this.#first, { recursive: true });
    // The store may be inside the workspace.
    const skipped = [...hidden, folders.own].filter(existsSync).map((path) => realpathSync(path));
    copyFolder(source(), partial, new Set(skipped));
    for (const name of identityFiles) writeFileSync(join(this.#first, name), read(join(partial, name)));
    renameSync(partial, this.path);
  }

  /** Edits the files as their owner would. What is new goes in the shortest, so that we push none over OpenClaw's limit. */
  update(original: Contract, next: Contract): void {
    const [before = [], after = []] = [original, next].map(({ prose }) =>
      prose?.split(/\r?\n/).map((line) => line.trim()),
    );
    const gone = new Set(before.filter((line) => line !== "" && !after.includes(line)));
    const changed = changedFields(original, next).some((field) => field !== "prose");
    const added = [
      ...(changed
        ? [
            "What follows is current, and stands over anything else in these files.",
            renderContract({ ...next, prose: null }),
          ]
        : []),
      ...after.filter((line) => line !== "" && !before.includes(line)),
    ];
    for (const name of identityFiles) {
      const kept = read(join(this.#first, name))
        .split("\n")
        .filter((line) => !gone.has(line.trim()));
      const text = [...kept, ...(name === "IDENTITY.md" ? added : [])].join("\n");
      rmSync(join(this.path, name), { force: true });
      if (text !== "") writeFileSync(join(this.path, name), text);
    }
  }

  /** The lines of MEMORY.md and of the daily notes. */
  memory(): string[] {
    const daily = join(this.path, "memory");
    const names = existsSync(daily) ? readdirSync(daily).filter((name) => name.endsWith(".md")) : [];
    return [join(this.path, "MEMORY.md"), ...names.sort().map((name) => join(daily, name))]
      .flatMap((file) => read(file).split("\n"))
      .map((line) => line.trim())
      .filter(Boolean);
  }
}
