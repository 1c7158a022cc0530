import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import { needBrowser } from "./needs.js";

// Chromium is to reach nothing but the page under test.
const args = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/**
 * A page in real Chromium, closed after the test. `options` are Playwright's, such as `viewport`.
 * `faults` gathers script errors and what the page's policy blocked; `requests` every address it asked for.
 */
export async function browse(context, options = {}) {
  const executablePath = needBrowser(context);
  const browser = await chromium.launch({ executablePath, args, timeout: 100_000 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage(options);
  page.setDefaultTimeout(60_000);
  const faults = [];
  const requests = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  page.on("request", (request) => requests.push(request.url()));
  return { page, faults, requests };
}
