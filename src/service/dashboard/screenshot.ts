import type { Context } from "hono";
import * as z from "zod";
import { imageOf } from "../../protocol/images.js";
import type { ScreenshotSource } from "../../report/html/screenshots.js";
import { isSpoken } from "../../result/response.js";
import { responseAt } from "../../store/responses.js";
import { findRunSummary } from "../../store/runs.js";
import { Refusal } from "../refusal.js";
import type { Service } from "../service.js";
import { href, queryOf, runPath, wholeNumber } from "./layout.js";

const querySchema = z.object({ condition: wholeNumber, step: wholeNumber, index: wholeNumber });

/** A page only links to its screenshots, so that a browser fetches those that are looked at. */
export const screenshotPath: ScreenshotSource = ({ run, condition, step }, index) =>
  href(runPath(run, "/screenshot"), { condition, step, index });

export function screenshot(context: Context, { store }: Service) {
  const { condition, step, index } = queryOf(context, querySchema);
  const run = findRunSummary(store, context.req.param("run") ?? "");
  const response = responseAt(store, { run: run.key, condition }, step);
  const message = response && isSpoken(response) && response.exchanges[index];
  const image = message && imageOf(message);
  if (!image) throw new Refusal("not-found", `Run ${run.id} has no such screenshot.`);
  return context.body(Buffer.from(image.data, "base64"), 200, { "content-type": image.type });
}
