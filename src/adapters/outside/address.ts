// What adapters share in reading a spec: a URL with a key, or a command with its variables.
import * as z from "zod";
import { endpointUrl, variableName } from "../../model/config.js";
import { InputError } from "../../support/errors.js";
import type { Written } from "../adapter.js";
import { splitCommand } from "./command-line.js";
import { type Key, keySchema } from "./config.js";

export const urlOptions = { keyVariable: variableName.optional() };
export const urlReach = z.object({ url: z.string(), key: keySchema });
export type UrlReach = z.output<typeof urlReach>;

export const keyNamed = (variable: string | undefined): Key =>
  variable ? { variable, required: true } : null;

export function parseUrl(
  address: string,
  options: { keyVariable?: string | undefined },
  { where }: Written,
): UrlReach {
  const checked = endpointUrl.safeParse(address);
  if (!checked.success) throw new InputError(`${where}: the address ${checked.error.issues[0]?.message}`);
  const { origin, pathname, search, hash } = new URL(address);
  if (search || hash)
    throw new InputError(`${where}: the address must end before ? or #. Name a key with keyVariable.`);
  // A bare spec names no variable.
  const flagKey = where === "--target" ? { variable: "SELFSAME_TARGET_KEY", required: false } : null;
  return { url: origin + pathname.replace(/\/+$/, ""), key: keyNamed(options.keyVariable) ?? flagKey };
}

export const commandOptions = {
  args: z.array(z.string()).optional(),
  variables: z.array(variableName).optional(),
};
export const commandReach = z.object({ command: z.array(z.string()), variables: z.array(z.string()) });
export type CommandReach = z.output<typeof commandReach>;

export function parseCommand(
  line: string,
  { args = [], variables = [] }: z.output<z.ZodObject<typeof commandOptions>>,
  { spec, where, options }: Written,
): CommandReach {
  const command = [...splitCommand(line, where), ...args];
  if (!command[0])
    throw new InputError(`${where}: "${spec}" names no program. Write ${spec.split(":")[0]}:COMMAND.`);
  if (!options.tap && command.some((word) => /(?<!\$)\{tap\}/.test(word)))
    throw new InputError(
      `${where}: the command has {tap}, and the target has no tap. Add \`tap: true\`, or --option tap=true.`,
    );
  return { command, variables };
}
