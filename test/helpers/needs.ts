import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

/** Skips the test, saying why. In CI, where nothing may be missing, it fails instead. */
export function need(context, found, what) {
  if (found) return found;
  if (process.env.CI === "true") throw new Error(`CI needs ${what}`);
  console.warn(`Skipped "${context.task.name}": it needs ${what}`);
  return context.skip(`needs ${what}`);
}

/** The path of a file in the shared material beside the checkout. */
export function needShared(context, path) {
  const file = resolve("../shared", path);
  return need(context, existsSync(file) && file, `../shared/${path}`);
}

/** The path of the first of these programs that is installed. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function needProgram(context, ...names) {
  return need(context, findProgram(...names), names.join(" or "));
}

export const needBrowser = (context) => needProgram(context, "chromium", "chromium-browser", "google-chrome");
