import { Hono } from "hono";
import { html } from "hono/html";
import type { SignInView } from "../access/sign-in.js";
import type { Service } from "../service.js";

/** The only page that is served without the token, so it can load nothing else. */
export async function signInPage({ next, problem }: SignInView): Promise<string> {
  return html`<!doctype html><title>Sign in to Selfsame</title><form method="post" action="/sign-in"><p>${problem}</p><label>Token <input name="token" type="password"></label><input type="hidden" name="next" value="${next}"><button>Sign in</button></form>`;
}

/** The pages. They are mounted at the root, behind the token. */
export function dashboard(_service: Service): Hono {
  return new Hono().get("/", (context) => context.redirect("/api/runs"));
}
