import { InputError } from "../../support/errors.js";
import type { Key, OutsideConfig, Reach } from "./config.js";

export function readKey(key: Key): string | null {
  const value = (key && process.env[key.variable]?.trim()) || null;
  if (key?.required && value === null) throw new InputError(`A target needs a key. Set ${key.variable}.`);
  if (value !== null && !/^[\x21-\x7e]+$/.test(value))
    throw new InputError(
      `${key?.variable} holds a space or another character that no key has. Set it again.`,
    );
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

/** An agent or a hook may repeat a key in a reply or a complaint, and both are stored. */
export function redacted(text: string, { reach }: OutsideConfig): string {
  const secretLooking = Object.keys(process.env).filter((name) => /(KEY|TOKEN|SECRET|PASSWORD)$/.test(name));
  return [...keysOf(reach).map(({ variable }) => variable), ...secretLooking]
    .map((name) => process.env[name]?.trim() ?? "")
    .filter((value) => value.length >= 8)
    .reduce((rest, value) => rest.replaceAll(value, "[key]"), text);
}
