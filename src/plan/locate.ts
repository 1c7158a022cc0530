import { readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, parse } from "node:path";
import { InputError } from "../support/errors.js";
import { shipped } from "../support/package-root.js";
import { suggest } from "../support/suggest.js";

const dataFile = /^[^.].*\.(ya?ml|json)$/i;

export function kindOf(path: string): "file" | "folder" | null {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return null;
  }
}

export function isBareName(reference: string): boolean {
  return /^[\w-]+$/.test(reference);
}

/** A path as a file wrote it, from that file's folder. Backslashes are Windows' way of writing the same path. */
export function pathFrom(folder: string, reference: string): string {
  const path = reference.replaceAll("\\", "/").replace(/^~(?=\/)/, () => homedir());
  return isAbsolute(path) ? path : join(folder, path);
}

/** The same of a file that must exist. `where` is the field that names it. */
export function fileFrom(folder: string, reference: string, where: string): string {
  const path = pathFrom(folder, reference);
  if (kindOf(path) !== "file") throw new InputError(`${where}: there is no file ${path}. Check the path.`);
  return path;
}

/** Sorted by code unit, so that the order is the same on every machine. */
export function dataFilesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => dataFile.test(name))
    .sort()
    .map((name) => join(folder, name));
}

export function shippedNames(folder: "campaigns" | "probes"): string[] {
  return dataFilesIn(shipped(folder)).map((file) => parse(file).name);
}

export function shippedFile(folder: "campaigns" | "probes", name: string, where: string): string {
  const names = shippedNames(folder);
  if (names.includes(name)) return shipped(folder, `${name}.yaml`);
  const kind = folder === "probes" ? "suite" : "campaign";
  throw new InputError(
    `${where}: "${name}" is neither a file nor a shipped ${kind}. ${suggest(name, names)}`,
  );
}

export function shippedContracts(): Map<string, string[]> {
  const splits = readdirSync(shipped("contracts")).filter(
    (name) => kindOf(shipped("contracts", name)) === "folder",
  );
  return new Map(
    splits.flatMap((split) => {
      const files = dataFilesIn(shipped("contracts", split));
      return [[split, files], ...files.map((file): [string, string[]] => [parse(file).name, [file]])];
    }),
  );
}

/** The file that a reference names, or all the data files of the folder that it names. */
export function filesAt(reference: string, folder: string, where: string): string[] {
  const path = pathFrom(folder, reference);
  const files = kindOf(path) === "folder" ? dataFilesIn(path) : [fileFrom(folder, reference, where)];
  if (files.length > 0) return files;
  throw new InputError(`${where}: ${path} holds no .yaml or .json file. Name a file.`);
}

/** The same, or by bare name a shipped contract or split. */
export function contractFiles(reference: string, folder: string, where: string): string[] {
  if (!isBareName(reference) || kindOf(pathFrom(folder, reference))) return filesAt(reference, folder, where);
  const known = shippedContracts();
  const files = known.get(reference);
  if (files) return files;
  const hint = suggest(reference, [...known.keys()]);
  throw new InputError(`${where}: "${reference}" is neither a file nor a shipped contract. ${hint}`);
}
