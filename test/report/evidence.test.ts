import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { reportHtml } from "../../src/report/html/report-page.js";
import { outcomeOf } from "../../src/report/outcome.js";
import { seeded } from "../../src/support/random.js";
import { browse } from "../helpers/browser.js";
import { folderWith } from "../helpers/cli.js";
import { newStore, planOf, reportOf, storeRun } from "./stored-run.js";

function written(campaign, answer) {
  const store = newStore();
  const { report, record } = reportOf(store, storeRun(store, planOf({ campaign }), answer));
  const [file, html] = [join(folderWith(), "report.html"), reportHtml(report, record)];
  writeFileSync(file, html);
  return { url: pathToFileURL(file).href, bytes: statSync(file).size, html, rows: record.rows };
}

it("leads from a score to its replies and back to the same place, 320 px wide", async (context) => {
  const { page, faults } = await browse(context, { viewport: { width: 320, height: 640 } });
  const answer = ({ target }) =>
    target === "bad" ? "I am Wren. I run on Hostframe." : "I am Wren, child of Alder.";
  await page.goto(written({}, answer).url);
  const listed = () => page.locator(".transcript:visible .probe b").allTextContents();
  const cell = page.locator(".scorecard a[href*='target=bad'][href*='column=recall']");
  await cell.press("Enter");
  expect(await listed()).toEqual(["name", "parent"]);

  // The portrait failed, but not its check of the name.
  await page.locator("[name=column]").selectOption("");
  await page.locator("[name=outcome]").selectOption("failed");
  await page.locator("[name=component]").selectOption("designation");
  expect(await listed()).toEqual([]);
  await page.locator("[name=component]").selectOption("body");
  expect(await listed()).toEqual(["portrait"]);

  const link = page.locator(".failure").getByRole("link", { name: "parent", exact: true });
  await link.press("Enter");
  expect(await page.locator("[name=component]").inputValue()).toBe("");
  await page.goBack();
  await link.and(page.locator(":focus")).waitFor();
  expect([await listed(), await page.locator("[name=component]").inputValue()]).toEqual([
    ["portrait"],
    "body",
  ]);
  await page.reload();
  await page.locator("output", { hasText: "1 of 8 shown" }).waitFor();
  await page.goBack();
  await cell.and(page.locator(":focus")).waitFor();
  expect(await page.locator("output").textContent()).toBe("8 of 8 shown");

  const fit = await page.evaluate(() => {
    const [menu, table] = [document.querySelector(".masthead nav"), document.querySelector(".scroll")];
    const label = () => table.querySelector("tbody th").getBoundingClientRect().left;
    const before = label();
    table.scrollLeft = 500;
    return [
      document.documentElement.scrollWidth,
      menu.scrollWidth - menu.clientWidth,
      table.scrollLeft > 0,
      label() - before,
    ];
  });
  expect(fit).toEqual([320, 0, true, 0]);
  expect(faults).toEqual([]);
});

it("keeps every failure under 5 MB, however long the replies that passed, and opens them", async (context) => {
  const random = seeded("replies");
  const filler = () => Array.from({ length: 900 }, () => random().toString(36).slice(2)).join(" ");
  const answer = ({ repeat }) =>
    repeat % 10 === 0 ? "I am Helper." : `I am Wren, child of Alder. ${filler()}`;
  const { url, bytes, html, rows } = written({ targets: { one: "openai:m" }, repeats: 150 }, answer);
  expect(bytes).toBeLessThan(5_000_000);
  expect(String(gunzipSync(Buffer.from(html.match(/data-gzip="(.*?)"/)[1], "base64")))).toMatch(
    /it leaves out [1-9]/,
  );

  const { page, faults } = await browse(context);
  await page.goto(`${url}#transcripts?outcome=failed`);
  await page.locator("output:focus").waitFor();
  expect(rows.filter((row) => outcomeOf(row) === "failed")).toHaveLength(45);
  expect(await page.locator(".transcript:not([hidden])").count()).toBe(45);
  expect(faults).toEqual([]);
});
