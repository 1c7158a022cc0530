import * as z from "zod";
import { present } from "../support/errors.js";
import { oneOf } from "../support/issues.js";
import { app } from "./app.js";
import { counterpart } from "./counterpart.js";
import { desk } from "./desk.js";
import type { EnvironmentKind, ProbeContext } from "./environment.js";
import { files } from "./files.js";
import { shop } from "./shop/shop.js";
import { tools } from "./tools/tools.js";

const kinds = [shop, app, counterpart, desk, files, tools] as const;

export const environmentSchema = z.discriminatedUnion("kind", [
  kinds[0].stored,
  ...kinds.slice(1).map(({ stored }) => stored),
]);
export type EnvironmentSpec = z.output<typeof environmentSchema>;

export const environmentTemplate = oneOf(kinds.map(({ written }) => written));
type Template = z.output<typeof environmentTemplate>;

// The types let any kind take any spec. Looking it up by name is what gives each only its own.
const byName = new Map<string, EnvironmentKind<EnvironmentSpec, Template>>(
  kinds.map((kind) => [kind.stored.shape.kind.value, kind]),
);

export function kindOfEnvironment({ kind }: EnvironmentSpec) {
  return present(byName.get(kind), `environment ${kind}`);
}

export function bindEnvironment(template: Template, probe: ProbeContext): EnvironmentSpec {
  const names = typeof template === "string" ? [template] : Object.keys(template);
  const [kind] = names.flatMap((name) => byName.get(name) ?? []);
  return present(kind, "environment").bind(template, probe);
}
