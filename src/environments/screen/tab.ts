import type { Page, Route } from "playwright-core";
import { useBrowser } from "./chromium.js";
import type { Site } from "./site.js";

/** Nothing listens here: the name is reserved, and its requests are answered in this process. */
const address = "http://selfsame.invalid/";

function answer(route: Route, site: Site): Promise<void> {
  const request = route.request();
  if (request.url() !== address) return route.abort("aborted");
  if (request.method() === "POST") {
    const fields = new URLSearchParams(request.postData() ?? "");
    site.press({
      verb: fields.get("verb") ?? "",
      place: Number(fields.get("place")),
      query: fields.get("query") ?? "",
    });
  }
  return route.fulfill({ contentType: "text/html; charset=utf-8", body: site.page() });
}

/** A tab that shows a site and can reach nothing else. It shares the browser with others, and no cookie or storage. */
export async function openTab(site: Site): Promise<{ page: Page; close(): Promise<void> }> {
  const { browser, release } = await useBrowser();
  const opening = browser.newContext({
    viewport: site.size,
    offline: true,
    serviceWorkers: "block",
    acceptDownloads: false,
    locale: "en-US",
  });
  // A browser that has died has nothing left to close.
  const close = () => opening.then((context) => context.close()).then(release, release);
  try {
    const context = await opening;
    await context.route("**/*", (route) => answer(route, site).catch(() => {}));
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(address);
    return { page, close };
  } catch (error) {
    await close();
    throw error;
  }
}
