import { once } from "node:events";
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import type { Contract } from "../../contract/contract.js";
import { renderContract } from "../../contract/render.js";
import { messageOf } from "../../support/errors.js";
import { parseJson } from "../../support/json.js";
import { excerpt } from "../../support/terminal.js";
import type { HookName } from "../config.js";
import { fillCommand } from "./command-line.js";
import type { OutsideAgent, OutsideContext } from "./config.js";
import { killGroup, ownGroup, tether } from "./reaper.js";
import { redacted } from "./secrets.js";
import { spawnProgram } from "./spawn-program.js";

/** A contract as an agent may see it: `~twin` in its id would say that it is under test. */
export function publicContract(contract: Contract): Contract {
  return { ...contract, id: contract.id.replace(/~twin$/, "") };
}

/** Writes a contract for a hook: as JSON, and as the text that a model would read. */
export function contractFiles(contract: Contract, folder: string): { contract: string; identity: string } {
  const files = { contract: join(folder, "contract.json"), identity: join(folder, "identity.txt") };
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(files.contract, `${JSON.stringify(publicContract(contract), null, 2)}\n`);
  writeFileSync(files.identity, `${renderContract(contract)}\n`);
  return files;
}

/** Runs a hook if the target has it: unconfined, with `values` as placeholders and as SELFSAME_ variables. Gives what it printed. */
export async function runHook(
  config: OutsideAgent,
  name: HookName,
  values: Record<string, string>,
  { paths, signal }: Pick<OutsideContext, "paths" | "signal">,
): Promise<string> {
  const [program, ...args] = fillCommand(config.hooks[name] ?? [], values);
  if (program === undefined) return "";
  signal.throwIfAborted();
  const added = Object.entries(values).map(([key, value]) => [`SELFSAME_${key.toUpperCase()}`, value]);
  // Not a pipe: a server that a hook starts inherits this, and would hold a pipe open or die when it closed.
  const folder = mkdtempSync(join(tmpdir(), "selfsame-hook-"));
  const files = ["output", "errors"].map((name) => join(folder, name));
  const logs = files.map((file) => openSync(file, "a"));
  const deadline = AbortSignal.timeout(config.timeout);
  const child = spawnProgram(program, args, {
    cwd: paths.folder,
    env: { ...process.env, ...Object.fromEntries(added) },
    stdio: ["ignore", ...logs],
    detached: ownGroup,
    windowsHide: true,
  });
  tether(child);
  const stop = () => killGroup(child);
  for (const end of [signal, deadline]) end.addEventListener("abort", stop);
  try {
    const outcome = await once(child, "exit").then(
      ([code, ended]) => (code === 0 ? null : `ended with ${code ?? ended}`),
      (error: unknown) => `cannot be started (${messageOf(error)})`,
    );
    const [output = "", errors = ""] = files.map((file) => readFileSync(file, "utf8"));
    if (outcome === null) return output;
    signal.throwIfAborted();
    const what = deadline.aborted ? `did not end within ${config.timeout / 1000} s` : outcome;
    const said = excerpt(redacted(output + errors, config).slice(-600), 600);
    throw new Error(`The ${name} hook of ${config.name} ${what}. ${said}`.trim());
  } finally {
    for (const end of [signal, deadline]) end.removeEventListener("abort", stop);
    for (const log of logs) closeSync(log);
    rmSync(folder, { recursive: true, force: true });
  }
}

/** What a `memory` hook printed: a JSON list of strings, or a note on each line. */
export function notesIn(printed: string): string[] {
  return (
    z.array(z.string()).safeParse(parseJson(printed)).data ??
    printed.split(/\r?\n/).filter((line) => line.trim())
  );
}
