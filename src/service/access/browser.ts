import type { Context } from "hono";
import * as z from "zod";
import { serviceLimits } from "../limits.js";
import { limitBody } from "./origin.js";

/** An address of our own. Anything else, such as //host, becomes the home page. */
export const localPath = z
  .string()
  .max(4000)
  .regex(/^\/(?![/\\])[\x21-\x7e]*$/)
  .catch("/");

export const acceptsHtml = ({ req }: Context) => req.header("accept")?.includes("text/html") ?? false;

/** Some programs accept HTML by default, so the routes that are for programs answer JSON whatever is accepted. */
export const wantsPage = (context: Context) =>
  acceptsHtml(context) && !/^\/(api|worker)\//.test(context.req.path);

/** The page that a form was sent from. A form that posts to its own page goes back filled in. */
export async function formPage(context: Context): Promise<string> {
  const { referer = "", host } = context.req.header();
  const from = URL.canParse(referer) ? new URL(referer) : null;
  if (!from || from.host !== host?.toLowerCase()) return "/";
  if (from.pathname === context.req.path) {
    await limitBody(serviceLimits.bodyBytes)(context, async () => {
      from.search = new URLSearchParams(await context.req.text()).toString();
    });
  }
  return localPath.parse(from.pathname + from.search);
}
