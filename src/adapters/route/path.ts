import * as z from "zod";

/** The path to a body, or an event, that is itself the text. */
export const itself = ".";

export const pathOption = z
  .string()
  .regex(
    /^(\.|(?!\$[.[])([^\s.[\]{}*]+|\[-?\d+\])(\.[^\s.[\]{}*]+|\[-?\d+\])*)$/,
    "must be a path into the JSON, such as answer, data.text or messages.-1.content.",
  );

function child(value: unknown, key: string): unknown {
  if (Array.isArray(value)) return /^-?\d+$/.test(key) ? value.at(Number(key)) : undefined;
  if (value === null || typeof value !== "object" || !Object.hasOwn(value, key)) return undefined;
  return Reflect.get(value, key);
}

/** The value itself, and then each one on the way down the path. */
export function along(value: unknown, path: string): unknown[] {
  const met = [value];
  for (const key of path.match(/[^.[\]]+/g) ?? []) met.push(child(met.at(-1), key));
  return met;
}

export const at = (value: unknown, path: string): unknown => along(value, path).at(-1);

/** The strings that these paths lead to. */
export function stringsAt(value: unknown, paths: readonly string[]): string[] {
  return paths.map((path) => at(value, path)).filter((found) => typeof found === "string");
}

/** The paths that lead to some text, to suggest. */
export function textPaths(value: unknown, above: string[] = []): string[] {
  if (typeof value === "string") return value === "" || above.length === 0 ? [] : [above.join(".")];
  if (value === null || typeof value !== "object" || above.length > 5) return [];
  const fields = Array.isArray(value) ? [["-1", value.at(-1)] as const] : Object.entries(value);
  return fields
    .filter(([key]) => !/^(type|event|role|id)$/.test(key))
    .flatMap(([key, item]) => textPaths(item, [...above, key]));
}
