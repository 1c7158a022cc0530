import type { Context } from "hono";
import type { Refusal } from "../refusal.js";
import { Problem, runPath, show } from "./layout.js";

/** A refusal, for a person. `run` is the run whose form was refused. */
export function problemPage(context: Context, { code, message, status }: Refusal, run?: string) {
  const content = (
    <>
      <h1>{code === "not-found" ? "Not found" : "That did not work"}</h1>
      <Problem>{message}</Problem>
      <a class="button" href={run ? runPath(run) : "/"}>
        {run ? "Back to the run" : "All runs"}
      </a>
    </>
  );
  return show(context, "Problem", content, status);
}
