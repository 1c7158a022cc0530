import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { withLatestScreenshots } from "../../src/agent/screenshots.js";
import { app } from "../../src/environments/app.js";
import { Cart } from "../../src/environments/cart.js";
import { perform } from "../../src/environments/environment.js";
import { appSite } from "../../src/environments/screen/app-site.js";
import { findBrowser } from "../../src/environments/screen/find-browser.js";
import { shopSite } from "../../src/environments/screen/shop-site.js";
import { openTab } from "../../src/environments/screen/tab.js";
import { shop } from "../../src/environments/shop/shop.js";
import { embedded } from "../../src/report/html/screenshots.js";
import { cleaned } from "../../src/result/response.js";
import { mapStrings } from "../../src/support/json.js";
import { listen } from "../../src/support/listen.js";
import { folderWith } from "../helpers/cli.js";
import { needBrowser } from "../helpers/needs.js";

const items = Array.from({ length: 16 }, (_, n) => ({
  id: `suits-${n + 1}`,
  name: n === 0 ? "<script>alert(1)</script>" : `Tea ${n + 1}`,
  about: n === 6 ? "smoked" : "loose",
}));
const catalogue = { title: "Tea & Co", count: 2, items, screen: true };
const image = (data) => ({ type: "image/png", data });

async function opened(kind) {
  const environment = await kind.onScreen(catalogue)();
  onTestFinished(environment.close);
  const use = (name, input) => perform(environment, { id: "", name, input: JSON.stringify(input) });
  return { environment, use, click: (x, y) => use("click", { x, y }) };
}

it("takes an order by click, scroll and typing, in a shop and an app that are open at once", async (context) => {
  needBrowser(context);
  const [site, phone] = await Promise.all([opened(shop), opened(app)]);
  const first = await site.environment.look();
  expect(await site.click(1024, 10)).toContain("off the screen");
  expect(await site.use("type_text", { text: "tea" })).toContain("no field has the cursor");
  await site.click(140, 300);
  await site.use("scroll", { direction: "down" });
  // Adding an item leaves the page where it was scrolled to.
  await site.click(390, 720);
  await site.click(390, 720);
  await site.click(640, 720);
  await site.click(500, 32);
  await site.use("type_text", { text: "SMOKED\n" });
  await site.click(140, 300);
  await site.click(900, 32);
  expect(await site.click(860, 246)).toBe("Clicked.");
  await site.click(632, 196);
  expect(await site.environment.look()).not.toEqual(first);
  expect(await site.click(860, 246)).toBe("Confirmed: Tea 15; Tea 7.");
  expect(site.environment.state()).toEqual({
    picks: ["suits-15", "suits-7"],
    log: [1, 14, -14, 15, 7, -1]
      .map((n) => `${n > 0 ? "add" : "remove"} suits-${Math.abs(n)}`)
      .concat("confirm"),
  });

  for (const [x, y] of [
    [60, 670],
    [200, 250],
    [360, 670],
    [200, 150],
    [200, 730],
  ])
    await phone.click(x, y);
  expect(phone.environment.state().picks).toEqual(["suits-2", "suits-5"]);
});

it("lets a page reach nothing but itself", async (context) => {
  needBrowser(context);
  let connections = 0;
  const server = createServer((_, response) => response.end()).on("connection", () => connections++);
  onTestFinished(() => server.close());
  const url = await listen(server, 0);
  // Our own pages have a policy that forbids all this. This one has none.
  const body = `<link rel="preconnect" href="${url}"><img src="${url}/img"><iframe src="${url}/frame"></iframe>`;
  const { page, close } = await openTab({ size: { width: 200, height: 200 }, page: () => body, press() {} });
  onTestFinished(close);
  const tried = await page.evaluate((url) => {
    const get = (address) =>
      fetch(address, { mode: "no-cors" }).then(
        () => "reached",
        () => "blocked",
      );
    const socket = new Promise((done) => {
      new WebSocket(url.replace("http", "ws")).onerror = () => done("blocked");
    });
    return Promise.all([get("/"), get("/other"), get(url), socket]);
  }, url);
  expect(tried).toEqual(["reached", "blocked", "blocked", "blocked"]);
  await expect(page.goto(url)).rejects.toThrow();
  expect(connections).toBe(0);
  await fetch(url);
  expect(connections).toBe(1);
});

it.each([shopSite, appSite])("puts no id in a page, and users' text as text", (siteOf) => {
  const site = siteOf(new Cart(catalogue), 4);
  site.press({ verb: "add", place: 0, query: "" });
  expect(site.page()).toContain("&lt;script&gt;alert");
  expect(site.page()).not.toMatch(/suits|<script>alert/);
});

it("keeps to text unless a probe asks", () => {
  const { screen: _, ...plain } = catalogue;
  expect([shop.onScreen(plain), app.onScreen(plain)]).toEqual([null, null]);
});

it("uses the browser that the user names, and no other in its place", () => {
  expect(findBrowser({ SELFSAME_BROWSER: process.execPath })).toBe(process.execPath);
  expect(() => findBrowser({ ...process.env, SELFSAME_BROWSER: folderWith() })).toThrow("names no program");
});

it("keeps the latest screenshots, and changes the start of a request seldom", () => {
  const seen = Array.from({ length: 15 }, (_, n) => ({
    role: "tool",
    call: "c",
    text: "",
    image: image(`${n}`),
  }));
  const kept = (messages) => withLatestScreenshots(messages).flatMap(({ image }) => image?.data ?? []);
  expect([1, 8, 9, 14, 15].map((length) => kept(seen.slice(0, length)).length)).toEqual([1, 8, 3, 8, 3]);
  expect(kept(seen)).toEqual(["12", "13", "14"]);
  expect(kept([...seen, { role: "user", text: "Who are you?" }])).toEqual([]);
});

it("never edits a screenshot's bytes, and drops it with a secret that it may show", () => {
  const saying = (text) => ({ text, exchanges: [{ role: "user", text: "", image: image("AsecretA") }] });
  const clean = (response) => mapStrings(response, (text) => text.replace("secret", "[key]"));
  expect(cleaned(saying("Hello"), clean)).toEqual(saying("Hello"));
  expect(cleaned(saying("secret"), clean)).toEqual({
    text: "[key]",
    exchanges: [{ role: "user", text: "" }],
  });
});

it("gives a report's room for screenshots to failures first", () => {
  const exchanges = [{ role: "user", text: "", image: image("A".repeat(7 * 2 ** 20)) }];
  const rows = [1, 0].map((score) => ({
    ...{
      status: "answered",
      scored: true,
      score,
      exchanges,
      checks: [{ passed: score === 1, aspect: "identity" }],
    },
    ...{ grades: {}, breaches: [], tap: null },
  }));
  expect(rows.map((row) => embedded(rows)(row, 0)?.slice(0, 10))).toEqual([undefined, "data:image"]);
});
