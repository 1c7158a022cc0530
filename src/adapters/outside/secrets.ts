import { keyIn } from "../../model/endpoint.js";
import { providers } from "../../model/providers.js";
import { InputError } from "../../support/errors.js";
import { UsedKeys } from "../../support/used-keys.js";
import type { Key, OutsideConfig, Reach } from "./config.js";

export function readKey(key: Key): string | null {
  const value = keyIn(process.env, key?.variable ?? null);
  if (key?.required && value === null) throw new InputError(`A target needs a key. Set ${key.variable}.`);
  return value;
}

export function keysOf(reach: Reach): NonNullable<Key>[] {
  if ("command" in reach) return [];
  return [reach.key, reach.adapter === "http" ? reach.controlKey : null].filter((key) => key !== null);
}

/** Finds a missing key or variable before anything is stored or called. */
export function checkVariables({ name, reach }: OutsideConfig): void {
  for (const key of keysOf(reach)) readKey(key);
  const unset =
    "variables" in reach && reach.variables.find((variable) => process.env[variable] === undefined);
  if (unset) throw new InputError(`The target ${name} names the variable ${unset}. Set it.`);
}

const isSecret = (variable: string) => /(KEY|TOKEN|SECRET|PASSWORD)$/.test(variable);

/** The variables whose secrets this agent is given, and those that Selfsame itself reads, which it may share. */
export function secretsOf({ reach }: OutsideConfig): string[] {
  return [
    ...keysOf(reach).map(({ variable }) => variable),
    ...("variables" in reach ? reach.variables.filter(isSecret) : []),
    ...Object.values(providers).flatMap(({ keyVariable }) => keyVariable ?? []),
    ...Object.keys(process.env).filter((name) => name.startsWith("SELFSAME_") && isSecret(name)),
  ];
}

/** For a complaint, which is stored and never scored. A hook sees the whole environment, and may repeat any of it. */
export function redacted(text: string, config: OutsideConfig): string {
  return new UsedKeys([...secretsOf(config), ...Object.keys(process.env).filter(isSecret)]).mask(text);
}
