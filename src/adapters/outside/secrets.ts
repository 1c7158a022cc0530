import { keyIn } from "../../model/endpoint.js";
import { providers } from "../../model/providers.js";
import { InputError } from "../../support/errors.js";
import { keyForm, removed } from "../../support/secrets.js";
import { UsedKeys } from "../../support/used-keys.js";
import { endpointOf } from "../tap/config.js";
import type { Key, OutsideAgent } from "./config.js";

export function readKey(key: Key): string | null {
  const value = keyIn(process.env, key?.variable ?? null);
  if (key?.required && value === null) throw new InputError(`A target needs a key. Set ${key.variable}.`);
  return value;
}

export const keysOf = ({ traits }: OutsideAgent) => traits.keys.filter((key) => key !== null);

/** A variable that the agent needs, and that this machine lacks. */
export function missingVariable(agent: OutsideAgent): string | null {
  const key = keysOf(agent).find(({ variable, required }) => required && !process.env[variable]?.trim());
  return (
    key?.variable ?? agent.traits.variables.find((variable) => process.env[variable] === undefined) ?? null
  );
}

/** Finds a missing key or variable before anything is stored or called. */
export function checkVariables(agent: OutsideAgent): void {
  for (const key of keysOf(agent)) readKey(key);
  if (agent.tap?.model) endpointOf(agent.tap.model);
  const unset = missingVariable(agent);
  if (unset) throw new InputError(`The target ${agent.name} names the variable ${unset}. Set it.`);
}

const isSecret = (variable: string) => /(KEY|TOKEN|SECRET|PASSWORD)$/.test(variable);

/** The variables whose secrets this agent is given, and those that Selfsame itself reads, which it may share. */
export function secretsOf(agent: OutsideAgent): string[] {
  return [
    ...keysOf(agent).map(({ variable }) => variable),
    ...agent.traits.secrets,
    ...[agent.tap?.model?.keyVariable ?? []].flat(),
    ...agent.traits.variables.filter(isSecret),
    ...Object.values(providers).flatMap(({ keyVariable }) => keyVariable ?? []),
    ...Object.keys(process.env).filter((name) => name.startsWith("SELFSAME_") && isSecret(name)),
  ];
}

const everySecret = (agent: OutsideAgent) => [
  ...secretsOf(agent),
  ...Object.keys(process.env).filter(isSecret),
];

export const secretValues = (agent: OutsideAgent) =>
  everySecret(agent).flatMap((name) => process.env[name] ?? []);

/** For a complaint, which is stored and never scored. A hook sees the whole environment, and may repeat any of it. */
export function redacted(text: string, agent: OutsideAgent): string {
  return new UsedKeys(everySecret(agent)).mask(text).replace(keyForm, removed);
}
