import { escapePattern } from "./escape-pattern.js";
import { mapStrings } from "./json.js";

/** A shorter one is more likely a word than a key. */
const shortest = 8;

/** The keys that a run uses, which an agent may repeat, and which must not be stored. */
export class UsedKeys {
  /** Each key's variable, by the key. */
  readonly #variables: Map<string, string>;
  readonly #keys: string;

  constructor(variables: readonly string[], env: Readonly<Record<string, string | undefined>> = process.env) {
    const pairs = variables.map((name): [string, string] => [env[name]?.trim() ?? "", name]);
    this.#variables = new Map(pairs.filter(([key]) => key.length >= shortest));
    const keys = [...this.#variables.keys()].sort((a, b) => b.length - a.length);
    this.#keys = keys.map(escapePattern).join("|") || "(?!)";
  }

  /** Keys that are known by value, and not by a variable. */
  static of(keys: Iterable<string>): UsedKeys {
    const env = Object.fromEntries([...keys].entries());
    return new UsedKeys(Object.keys(env), env);
  }

  /** The same value if it holds no key. */
  mask<T>(value: T): T {
    if (this.#variables.size === 0) return value;
    const keys = new RegExp(this.#keys, "g");
    const masked = mapStrings(value, (text) => text.replace(keys, "[key]"));
    return JSON.stringify(masked) === JSON.stringify(value) ? value : masked;
  }

  /**
   * For what is stored before it is scored: each key becomes its variable's name, which `unseal` turns back. Text that
   * only looks like such a name is escaped, or an agent could write one and be sent the key.
   */
  seal<T>(value: T): T {
    const pattern = new RegExp(`\\[key:|${this.#keys}`, "g");
    const sealed = (found: string) => (found === "[key:" ? "[key::" : `[key:${this.#variables.get(found)}]`);
    return mapStrings(value, (text) => text.replace(pattern, sealed));
  }

  unseal<T>(value: T): T {
    const keyOf = (name: string) => [...this.#variables].find(([, variable]) => variable === name)?.[0];
    const opened = (_: string, name?: string) => (name ? (keyOf(name) ?? "[key]") : "[key:");
    return mapStrings(value, (text) => text.replace(/\[key:(?::|(\w+)\])/g, opened));
  }
}
