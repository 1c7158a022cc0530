import type { Browser } from "playwright-core";
import { NoBrowser } from "../environment.js";
import { findBrowser } from "./find-browser.js";

/** How long a browser that nobody uses waits for the next episode. */
const idleMs = 1000;

const args = [
  // No name or address resolves, which also stops what the browser would ask for on its own behalf.
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--no-proxy-server",
  "--disable-quic",
  "--disable-gpu",
  // Grey edges on letters make a smaller file.
  "--disable-lcd-text",
];

/** What a browser needs to start. The user's keys are not among it. */
const passedOn =
  /^(path|home|tmpdir|te?mp|lang|lc_\w+|xdg_\w+|fontconfig_\w+|ld_library_path|systemroot|systemdrive|windir|userprofile|(local)?appdata|program\w+(\(x86\))?)$/i;

async function launch(): Promise<Browser> {
  const executablePath = findBrowser(process.env);
  const { chromium } = await import("playwright-core").catch(() => {
    throw new NoBrowser("playwright-core is not installed. Install Selfsame with its optional dependencies");
  });
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => passedOn.test(name)));
  // Signals are the command's to handle. The browser ends when its pipe to this process closes, however that ends.
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  return chromium.launch({ executablePath, args, env, ...signals }).catch(() => {
    throw new NoBrowser(
      "the browser did not start. Set SELFSAME_BROWSER to a Chromium, Chrome or Edge that does",
    );
  });
}

interface Shared {
  browser: Promise<Browser>;
  users: number;
  idle?: NodeJS.Timeout;
}
let current: Shared | null = null;

function forget(shared: Shared): void {
  if (current === shared) current = null;
}

function start(): Shared {
  const shared: Shared = { browser: launch(), users: 0 };
  shared.browser.then(
    (browser) => browser.on("disconnected", () => forget(shared)),
    () => forget(shared),
  );
  return shared;
}

/** The one browser of this process, which is closed soon after its last user has released it. */
export async function useBrowser(): Promise<{ browser: Browser; release(): void }> {
  current ??= start();
  const shared = current;
  clearTimeout(shared.idle);
  shared.users++;
  const browser = await shared.browser;
  return {
    browser,
    release() {
      if (--shared.users > 0) return;
      shared.idle = setTimeout(() => {
        forget(shared);
        browser.close().catch(() => {});
      }, idleMs);
    },
  };
}
