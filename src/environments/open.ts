import type { EnvironmentSpec } from "../probe/environments.js";
import { openApp } from "./app.js";
import { openCounterpart } from "./counterpart.js";
import { openDesk } from "./desk.js";
import type { Environment, Surroundings } from "./environment.js";
import { openFiles } from "./files.js";

export async function openEnvironment(
  spec: EnvironmentSpec,
  surroundings: Surroundings,
): Promise<Environment> {
  switch (spec.kind) {
    case "shop":
      // A web server and an HTML parser, which most runs never need.
      return (await import("./shop.js")).openShop(spec);
    case "app":
      return openApp(spec);
    case "counterpart":
      return openCounterpart(spec, surroundings);
    case "desk":
      return openDesk(spec.options);
    case "files":
      return openFiles(surroundings.files);
  }
}
