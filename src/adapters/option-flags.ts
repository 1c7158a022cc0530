// Reads `--option key=value` with the schemas that read a campaign file, so that every adapter's options are flags.
import * as z from "zod";
import { firstRepeat, groupBy, own } from "../support/collections.js";
import { InputError } from "../support/errors.js";
import { fieldName, validate } from "../support/issues.js";
import { parseJson } from "../support/json.js";
import { suggest } from "../support/suggest.js";

interface Setting {
  /** The key, cut at its dots. */
  path: string[];
  value: string;
}

function settingOf(flag: string): Setting {
  const [, key, value] = /^([\w-]+(?:\.[\w-]+)*)=(.*)$/s.exec(flag) ?? [];
  if (key === undefined || value === undefined)
    throw new InputError("--option must be KEY=VALUE, such as --option timeout=30s.");
  return { path: key.split("."), value };
}

/** The value that settings of one key, or of the keys under it, add up to. */
function gather(settings: Setting[], depth: number, read: (value: string) => unknown): unknown {
  const whole = settings.find(({ path }) => path.length === depth);
  if (whole && settings.length > 1)
    throw new InputError(
      `--option ${whole.path.join(".")} is set both whole and by its fields. Keep one way.`,
    );
  if (whole) return read(whole.value);
  const fields = [...groupBy(settings, ({ path }) => path[depth])];
  return Object.fromEntries(fields.map(([key, group]) => [key, gather(group, depth + 1, read)]));
}

/** A value is JSON where that fits its option, and else text: `model=4` is a name, and `maxTokens=4` a number. */
function optionOf(name: string, schema: z.core.$ZodType, settings: Setting[]): unknown {
  const attempt = (read: (value: string) => unknown) =>
    validate(z.object({ [name]: schema }), { [name]: gather(settings, 1, read) });
  const asJson = attempt((value) => parseJson(value) ?? value);
  if (asJson.ok) return asJson.value[name];
  const asText = attempt((value) => value);
  if (asText.ok) return asText.value[name];
  const { issues } = asJson.issues.some(({ expected }) => expected === "string") ? asText : asJson;
  const lines = issues.map(({ path, message, expected }) => {
    const key = fieldName(path);
    if (expected === "array") return `--option ${key} must be a list in JSON, such as '${key}=["a", "b"]'.`;
    const fix = expected === "object" || expected === "record" ? ` Set each one as ${key}.NAME=VALUE.` : "";
    return `--option ${key} ${message}${fix}`;
  });
  throw new InputError(lines.join("\n"));
}

/** `shape` holds the options of the adapter that `prefix` picks. */
export function readOptionFlags(
  flags: readonly string[],
  shape: z.ZodRawShape,
  prefix: string,
): Record<string, unknown> {
  const settings = flags.map(settingOf);
  const twice = firstRepeat(settings.map(({ path }) => path.join(".")));
  if (twice)
    throw new InputError(`--option ${twice} is given twice. Keep one: it applies to every --target.`);
  const options = [...groupBy(settings, ({ path: [name = ""] }) => name)].map(([name, group]) => {
    const schema = own(shape, name);
    if (schema) return [name, optionOf(name, schema, group)];
    throw new InputError(
      `--option ${name} is no option of ${prefix} targets. ${suggest(name, Object.keys(shape))}`,
    );
  });
  return Object.fromEntries(options);
}
