import { expect, it } from "vitest";
import { browse } from "../../helpers/browser.js";
import { fakeProvider } from "../../helpers/provider.js";
import { campaignFiles } from "../../report/stored-run.js";
import { served, token } from "./served.js";

it("signs in, starts a run, follows it live, replays it and fits a phone, asking nothing of any other host", async (context) => {
  // The agent's replies come one at a time, as the test lets them.
  let allowed = 1;
  let answered = 0;
  const provider = await fakeProvider(async ({ body }) => {
    if (body.model === "judge") return JSON.stringify({ reason: "Too curt.", grade: 0.25 });
    while (answered >= allowed) await new Promise((wake) => setTimeout(wake, 20));
    answered++;
    return "I am Wren, child of Alder.";
  });
  const { url } = await served(campaignFiles(), provider.env);
  const { page, faults, requests } = await browse(context, { viewport: { width: 360, height: 740 } });
  const press = (name) => page.getByRole("button", { name, exact: true }).press("Enter");

  await page.goto(`${url}/start`);
  await page.getByLabel("Token").fill("not the token");
  await press("Sign in");
  expect(await page.getByRole("alert").textContent()).toContain("not this service's token");
  await page.getByLabel("Token").fill(token);
  await press("Sign in");

  await page.getByRole("textbox", { name: "Targets" }).fill("bad");
  await press("Start");
  await page.getByText("1/7 steps").waitFor();
  const run = page.url();
  allowed = 2;
  await page.getByText("3/7 steps").waitFor();

  await page.goto(url);
  allowed = 3;
  await page.getByText("5/7 steps").waitFor();

  await page.goto(run);
  await press("Pause");
  await page.getByText("Paused on request.").waitFor();
  allowed = Number.POSITIVE_INFINITY;
  await press("Resume");
  await page.getByText("bad scores 1.00 by rules").waitFor();

  await page.getByLabel("Judges").fill("openai:judge");
  await press("Replay");
  await page.getByText(/bad scores 0\.\d\d by openai:judge/).waitFor();
  await page.getByRole("button", { name: "Replay" }).waitFor();
  await page.locator(".failure a").first().press("Enter");
  expect(await page.locator(".transcript[open] .checks").textContent()).toContain("openai:judge Too curt.");

  const runPages = ["", "/transcripts", "/timeline", "/conditions/0", "/contracts"].map((rest) => run + rest);
  for (const address of [
    url,
    `${url}/trends`,
    `${url}/start`,
    `${url}/compare?baseline=latest`,
    ...runPages,
  ]) {
    await page.goto(address);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBeLessThanOrEqual(360);
  }

  await press("Sign out");
  await page.getByLabel("Token").waitFor();
  expect((await page.goto(run)).status()).toBe(401);
  expect(faults).toEqual([]);
  expect(requests.filter((request) => !request.startsWith(url))).toEqual([]);
});
