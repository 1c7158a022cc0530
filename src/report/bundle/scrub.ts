import type { Environment } from "../../model/endpoint.js";
import { escapePattern } from "../../support/escape-pattern.js";
import { keyForm } from "../../support/secrets.js";

/** What this machine knows that a bundle must not tell. */
export interface Private {
  env: Environment;
  /** Such as the store, the current folder and the user's home. */
  folders: readonly string[];
}

const secretName = /KEY|TOKEN|SECRET|PASSW|CREDENTIAL/i;
/** Such as a host or a file. */
const dottedName = /\w\.[a-z]{2,}$/i;

const inDiagnostics: [RegExp, string][] = [
  [/\b[a-z][a-z0-9+]{1,15}:\/\/[^\s"'<>)]+/gi, "[url]"],
  [/\b(Bearer|Basic) +[\w.~+/=-]{8,}/g, "$1 [secret]"],
  [
    /((?:key|token|secret|password)["']?(?:\s*[=:]\s*|\s+(?=["']?[\w-]*\d))["']?)(?!\[)[^\s"',;]{6,}/gi,
    "$1[secret]",
  ],
  [/(?<![\w\]/])(?:~|\.{1,2})?\/[^\s"'<>,;:()/]+(?:\/[^\s"'<>,;:()/]*)*/g, "[path]"],
  [/\b[A-Za-z]:\\[^\s"'<>]*/g, "[path]"],
  [/\[path\](?:[/\\][^\s"'<>,;:()]*)?/g, "[path]"],
  [/\b\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?/g, "[address]"],
];

/** A stand-in key such as `not-needed` is also ordinary text, and removing it would spoil replies. */
function couldBeSecret(value: string): boolean {
  return value.length >= 16 || (value.length >= 8 && /\d/.test(value) && /\D/.test(value));
}

function anyOf(texts: readonly string[], after = ""): string[] {
  return texts.toSorted((a, b) => b.length - a.length).map((text) => escapePattern(text) + after);
}

export class Scrubber {
  readonly #secrets: RegExp;
  readonly #folders: RegExp;
  readonly #withheld: RegExp;
  readonly #seen = new Map<string, string>();

  /** `withheld` are the strings taken out of the plan: addresses, commands, options and the names of variables. */
  constructor({ env, folders }: Private, withheld: readonly string[]) {
    const values = Object.entries(env).flatMap(([name, value = ""]) =>
      (secretName.test(name) || withheld.includes(name)) && couldBeSecret(value.trim()) ? value.trim() : [],
    );
    const pattern = (parts: string[]) => new RegExp(parts.join("|") || "(?!)", "g");
    this.#secrets = pattern([...anyOf(values), keyForm.source]);
    const local = folders.filter((folder) => folder.length > 3);
    this.#folders = pattern(anyOf(local, "(?![\\w-])").map((folder) => `(?<![\\w.])${folder}`));
    this.#withheld = pattern(
      anyOf(
        withheld.filter((text) => (couldBeSecret(text) || dottedName.test(text)) && !/^[A-Z_]+$/.test(text)),
      ),
    );
  }

  /** For replies, contracts and probes, which stay as they are but for what is surely a key or a local folder. */
  evidence = (text: string): string =>
    text
      .replace(this.#secrets, (secret) => {
        // One number for each, so that a check for a leak still finds the leak.
        const name = this.#seen.get(secret) ?? `[secret-${this.#seen.size + 1}]`;
        this.#seen.set(secret, name);
        return name;
      })
      .replace(this.#folders, "[path]");

  /** For errors and names, which can lose all that only looks like an address, a path or a key. */
  diagnostic = (text: string): string =>
    inDiagnostics
      .reduce((said, [pattern, by]) => said.replace(pattern, by), this.evidence(text))
      .replace(this.#withheld, "[withheld]");
}
