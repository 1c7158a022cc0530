import type * as z from "zod";
import { own } from "./collections.js";
import { canonical, hashOf } from "./hash.js";

type Schema = z.core.$ZodType;

const definitionOf = (schema: Schema) => (schema as z.core.$ZodTypes)._zod.def;

function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether a union's option is the one that gave this value. Parsing again cannot tell: output is not always input. */
function gave(option: Schema, value: unknown): boolean {
  const definition = definitionOf(option);
  switch (definition.type) {
    case "object":
      return (
        isFields(value) &&
        Object.entries(value).every(([key, item]) => {
          const field = own(definition.shape, key);
          const allowed = field?._zod.values;
          return item === undefined || (field && (!allowed || [...allowed].some((one) => one === item)));
        })
      );
    case "union":
      return definition.options.some((inner) => gave(inner, value));
    case "array":
      return Array.isArray(value);
    default:
      return definition.type === "record" && isFields(value);
  }
}

/** A parsed value without the fields that stand at their defaults. */
function withoutDefaults(schema: Schema | undefined, value: unknown): unknown {
  if (!schema) return value;
  const definition = definitionOf(schema);
  const eachField = (schemaOf: (key: string) => Schema | undefined) =>
    isFields(value)
      ? Object.fromEntries(
          Object.entries(value).map(([key, item]) => [key, withoutDefaults(schemaOf(key), item)]),
        )
      : value;
  switch (definition.type) {
    case "default":
    case "prefault": {
      const { innerType, defaultValue } = definition;
      const given = withoutDefaults(innerType, value);
      return canonical(given) === canonical(withoutDefaults(innerType, defaultValue)) ? undefined : given;
    }
    case "optional":
    case "nullable":
    case "readonly":
      return withoutDefaults(definition.innerType, value);
    case "pipe":
      return withoutDefaults(
        definitionOf(definition.out).type === "transform" ? definition.in : definition.out,
        value,
      );
    case "union":
      return withoutDefaults(
        definition.options.find((option) => gave(option, value)),
        value,
      );
    case "array":
      return Array.isArray(value) ? value.map((item) => withoutDefaults(definition.element, item)) : value;
    case "object":
      return eachField((key) => own(definition.shape, key));
    case "record":
      return eachField(() => definition.valueType);
    default:
      return value;
  }
}

/**
 * For a hash that outlives this version, as in a lock file or a contract's `previous`. It leaves out whatever stands
 * at its default, so a later version that adds a defaulted field computes the same hash.
 */
export function contentHash(schema: Schema, value: unknown): string {
  return hashOf(withoutDefaults(schema, value) ?? null);
}
