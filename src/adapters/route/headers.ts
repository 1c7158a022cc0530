// A plan names the variable behind each header, and its value is read only here.
import * as z from "zod";
import { variableName } from "../../model/config.js";
import { InputError } from "../../support/errors.js";
import type { Key } from "../outside/config.js";
import { readKey } from "../outside/secrets.js";

const headerName = z
  .string()
  .regex(/^[\w-]+$/, "must be the name of a header, such as x-api-key.")
  .refine(
    (name) => !/^(host|connection|content-length|transfer-encoding|accept-encoding)$/i.test(name),
    "is a header that Selfsame sets itself. Remove it.",
  );
export const headersOption = z.record(headerName, variableName);

function valueIn(variable: string, header: string): string {
  const value = process.env[variable]?.trim() ?? "";
  if (/^[\x20-\x7e]+$/.test(value)) return value;
  const fault = value === "" ? "is empty" : "holds a line break or another character that no header can";
  throw new InputError(`${variable}, for the header ${header}, ${fault}. Set it again.`);
}

export function readHeaders(headers: Record<string, string>, key: Key): Record<string, string> {
  const token = readKey(key);
  const named = Object.entries(headers).map(([name, variable]) => [
    name.toLowerCase(),
    valueIn(variable, name),
  ]);
  return { ...(token !== null && { authorization: `Bearer ${token}` }), ...Object.fromEntries(named) };
}

const partsOf = (value: string) => value.split(/[\s;,=]+/);
const without = (text: string, secrets: string[]) =>
  secrets.reduce((clean, secret) => clean.replaceAll(secret, "[key]"), text);

/**
 * A reply loses a header's whole value once it is scored, as it does any key. That would miss the token in
 * `Bearer TOKEN` or in a cookie, so those go now. No word of an identity looks like one.
 */
export function withoutTokens(text: string, variables: readonly string[]): string {
  const values = variables.map((variable) => process.env[variable]?.trim() ?? "");
  const inner = values.flatMap((value) => partsOf(value).filter((part) => part !== value));
  return without(
    text,
    inner.filter((part) => part.length >= 16 && /\d/.test(part)),
  );
}

/** A complaint may quote a header, or only the token or the cookie in it. This comes before any cut to length. */
export function withoutValues(text: string, headers: Record<string, string>): string {
  const parts = Object.values(headers).flatMap((value) => [value, ...partsOf(value)]);
  return without(
    text,
    parts.filter((part) => part.length >= 8),
  );
}
