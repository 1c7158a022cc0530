import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { NoBrowser } from "../environment.js";

const programs = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "msedge",
];

/** Where installers put a browser that is not on PATH. */
function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  if (process.platform === "darwin")
    return ["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
      ["Chromium", "Google Chrome", "Microsoft Edge"].map((name) =>
        join(folder, `${name}.app/Contents/MacOS/${name}`),
      ),
    );
  if (process.platform === "win32")
    return [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]].flatMap((folder) =>
      [
        "Chromium/Application/chrome.exe",
        "Google/Chrome/Application/chrome.exe",
        "Microsoft/Edge/Application/msedge.exe",
      ].flatMap((path) => (folder ? join(folder, path) : [])),
    );
  return ["/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium"];
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The user's own browser. None is ever downloaded. */
export function findBrowser(env: NodeJS.ProcessEnv): string {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const ending = process.platform === "win32" ? ".exe" : "";
  const onPath = (name: string) => folders.map((folder) => join(folder, name + ending));
  const named = env.SELFSAME_BROWSER;
  const places = named
    ? [...onPath(named), resolve(named)]
    : [...programs.flatMap(onPath), ...usualPlaces(env)];
  const found = places.find(isProgram);
  if (found) return found;
  throw new NoBrowser(
    named
      ? "SELFSAME_BROWSER names no program. Set it to the path of Chromium, Chrome or Edge"
      : "no browser was found. Install Chromium, Chrome or Edge, or set SELFSAME_BROWSER to its path",
  );
}
