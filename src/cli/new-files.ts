import { existsSync, lstatSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError, messageOf } from "../support/errors.js";
import { readText } from "../support/read-text.js";

/** Writes files under a folder, or none of them if any exists already. Gives their paths. */
export function writeNewFiles(folder: string, contents: Record<string, string>): string[] {
  const files = Object.entries(contents).map(([name, content]) => ({ path: join(folder, name), content }));
  try {
    refuseTaken(files.map(({ path }) => path));
    for (const { path } of files) mkdirSync(dirname(path), { recursive: true });
    for (const { path, content } of files) writeFileSync(path, content, { flag: "wx" });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${folder}: this folder cannot be written (${messageOf(error)}). Name another.`);
  }
  return files.map(({ path }) => path);
}

/** Writes those that differ, each whole, and none until all are on disk. Gives their paths. */
export function replaceFiles(folder: string, contents: Record<string, string>): string[] {
  const files = Object.entries(contents)
    .map(([name, content]) => ({ path: join(folder, name), content }))
    .filter(({ path, content }) => !existsSync(path) || readText(path) !== content)
    // Through a link, to the file that it names.
    .map((file) => ({ ...file, real: existsSync(file.path) ? realpathSync(file.path) : file.path }));
  try {
    for (const { real, content } of files) writeFileSync(`${real}.new`, content, { flush: true });
    for (const { real } of files) renameSync(`${real}.new`, real);
  } catch (error) {
    for (const { real } of files) rmSync(`${real}.new`, { force: true });
    throw new InputError(
      `${folder}: this folder cannot be written (${messageOf(error)}). Check its permissions.`,
    );
  }
  return files.map(({ path }) => path);
}

export function refuseTaken(paths: string[], otherwise = ""): void {
  const taken = paths.find((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken)
    throw new InputError(
      `${taken}: this exists already, so nothing was written. Name another folder.${otherwise}`,
    );
}

/** A path as it can be pasted into a shell. */
export function pasteable(path: string): string {
  return /^[\p{L}\p{N}_./\\-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
