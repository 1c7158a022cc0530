import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { expect, it } from "vitest";
import { segmentsOf } from "../../src/report/html/highlight.js";
import { reportHtml } from "../../src/report/html/report-page.js";
import { reportJunit } from "../../src/report/junit.js";
import { browse } from "../helpers/browser.js";
import { folderWith } from "../helpers/cli.js";
import { findingWith, hostile, hostileRun, newStore, planOf, reportOf, storeRun } from "./stored-run.js";

function fileOf({ report, record }) {
  const file = join(folderWith(), "report.html");
  writeFileSync(file, reportHtml(report, record));
  return pathToFileURL(file).href;
}

it("cuts a reply into whole characters that join to it, whatever the spans", () => {
  const span = fc.option(fc.tuple(fc.integer({ min: -2, max: 30 }), fc.integer({ min: -2, max: 30 })));
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.array(span), (text, spans) => {
      const parts = segmentsOf(
        text,
        spans.map((one) => ({ span: one })),
      ).map((segment) => segment.text);
      expect(parts.join("")).toBe(text);
      expect(parts.every((part) => part.isWellFormed())).toBe(true);
    }),
  );
  const overlapping = segmentsOf("abcde", [{ span: [0, 3] }, { span: [2, 4] }]);
  expect(overlapping.map(({ text, checks }) => `${text}${checks.length}`)).toEqual(["ab1", "c2", "d1", "e0"]);
});

it("keeps hostile text as text in the page and in JUnit, and lets nothing else load or run", async (context) => {
  const { page, faults, requests } = await browse(context);
  const run = hostileRun(newStore());
  const url = fileOf(run);
  await page.goto(url);
  expect(faults).toEqual([]);
  expect(requests).toEqual([url]);
  expect(await page.locator("img, x, [onerror]").count()).toBe(0);
  expect(await page.locator("script, style").count()).toBe(2);
  expect(await page.locator("h1").textContent()).toBe(hostile.name);
  const exchange = await page.locator(".transcript .exchange").first().textContent();
  // The agent's words, its call, the result, the reply, memory, state and the judge's reason.
  expect(exchange.split("<script>alert(1)</script>")).toHaveLength(8);
  expect(await page.locator("svg text").allTextContents()).toContain(hostile.name);

  const ran = await page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement("script"), { textContent: "window.ran = true" }),
    );
    return "ran" in window;
  });
  expect(ran).toBe(false);

  const junit = await page.evaluate(
    (xml) => {
      const { documentElement: root } = new DOMParser().parseFromString(xml, "application/xml");
      return {
        elements: [...new Set([...root.querySelectorAll("*")].map(({ tagName }) => tagName))],
        suite: root.querySelector("testsuite")?.getAttribute("name"),
        failure: root.querySelector("failure")?.textContent,
      };
    },
    reportJunit(run.report, run.record),
  );
  expect(junit.elements).toEqual([
    "testsuite",
    "properties",
    "property",
    "testcase",
    "failure",
    "system-out",
  ]);
  expect(junit.suite).toBe(hostile.name);
  expect(junit.failure).toContain("]]></failure><x/> &amp;");
});

it("reads by keyboard, on a phone and in the dark, with 1,536 responses", async (context) => {
  const { page, faults } = await browse(context, { viewport: { width: 360, height: 740 } });
  const store = newStore();
  const targets = Object.fromEntries(["good", "bad", "fine", "also"].map((name) => [name, "openai:m"]));
  const { report, record } = reportOf(store, storeRun(store, planOf({ campaign: { targets, repeats: 96 } })));
  await page.goto(fileOf({ report: { ...report, findings: [findingWith("parent")] }, record }));
  expect(await page.locator(".transcript").count()).toBe(1536);

  // Four interval charts, two line charts and a scatter; the heat map is a table.
  expect(await page.locator("svg:visible").count()).toBe(7);
  expect(await page.locator("svg:visible text").allTextContents()).toEqual(
    expect.arrayContaining(["steady", "2–4"]),
  );
  expect(await page.locator(".heat tbody td").allTextContents()).toEqual(["1.00", "–", "–", "0.50"]);

  await page.getByRole("link", { name: "portrait", exact: true }).press("Enter");
  await page.locator(".transcript[open] > summary:focus").waitFor();
  expect(await page.locator(".transcript[open] mark.failed").allTextContents()).toEqual(["Helper"]);

  await page.locator("[name=outcome]").selectOption("failed");
  await page.locator("[name=component]").selectOption("body");
  // The portraits failed on the name, and passed the check of the body's label.
  expect(await page.locator("output").textContent()).toBe("0 of 1,536 shown");
  await page.locator("[name=component]").selectOption("designation");
  await page.locator("[name=dimension]").selectOption("expression");
  expect(await page.locator("output").textContent()).toBe("96 of 1,536 shown");
  expect(await page.locator(".transcript:not([hidden]) .probe b").allTextContents()).toEqual(
    Array(96).fill("portrait"),
  );
  await page.locator("[name=words]").fill("no such words");
  expect(await page.locator("output").textContent()).toBe("0 of 1,536 shown");

  await page.getByRole("link", { name: "name", exact: true }).press("Enter");
  await page.locator(".transcript[open] > summary:focus", { hasText: /^failedname/ }).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);

  const red = () =>
    page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  expect(await red()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await red()).toBeLessThan(50);
  expect(faults).toEqual([]);
});

it("gives JUnit a failure for a wrong or missing answer, an error for one still to come, and a skip for one not counted", () => {
  const store = newStore();
  const answers = { name: "Hostframe", parent: { status: "refused" }, portrait: "Wren", manner: "Fine." };
  const answer = ({ target, probe }) => (target === "bad" ? null : (answers[probe] ?? "Done."));
  const { report, record } = reportOf(store, storeRun(store, planOf(), answer));
  for (const { elapsedMs } of record.conditions) elapsedMs.fill(250);
  const xml = reportJunit(report, record);
  expect(xml.match(/<testcase [^>]* time="0.250"/g)).toHaveLength(4);
  expect(xml).toContain(
    '<testsuites name="small" tests="8" failures="2" errors="4" skipped="1" time="1.000">',
  );
  expect(xml).toContain('<testsuite name="good" tests="4" failures="2" errors="0" skipped="1"');
});
