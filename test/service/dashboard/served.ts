import { parseHTML } from "linkedom/worker";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { serve } from "../../../src/service/serve.js";
import { openStore } from "../../../src/store/store.js";
import { systemClock } from "../../../src/support/clock.js";
import { folderWith } from "../../helpers/cli.js";

export const token = "dashboard-test-token";

/** The service on a free port, over a new store and a folder with these files. */
export async function served(files = {}, env = {}) {
  const store = openStore(folderWith());
  const { url, close, service } = await serve({
    store,
    folder: folderWith(files),
    env: { SELFSAME_TOKEN: token, ...env },
    host: "127.0.0.1",
    port: 0,
    allowedHosts: [],
    concurrency: 2,
    clock: systemClock,
    log: pino({ level: "silent" }),
  });
  onTestFinished(async () => {
    await close();
    store.close();
  });
  /** A page as the server wrote it, with no script run. With `form`, posts that. */
  async function open(path, form) {
    const post = form && { method: "POST", body: new URLSearchParams(form) };
    const response = await fetch(url + path, { headers: { authorization: `Bearer ${token}` }, ...post });
    const { document } = parseHTML(await response.text());
    const texts = (selector) =>
      [...document.querySelectorAll(selector)].map((one) => one.textContent.replace(/\s+/g, " ").trim());
    return {
      status: response.status,
      document,
      texts,
      next: document.querySelector("[rel=next]")?.getAttribute("href"),
    };
  }
  return { store, service, url, open };
}
