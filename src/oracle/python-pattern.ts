import { createContext, Script } from "node:vm";
import { toRegExp } from "oniguruma-to-es";
import { codeOf, InputError, messageOf } from "../support/errors.js";
import { limits } from "../support/limits.js";

const word = "\\p{L}\\p{N}_";
const space = "\\s\\x1c-\\x1f";
const outsideClass: Record<string, string> = {
  "\\Z": "\\z",
  "^": "(?<![^\\n])",
  $: "(?![^\\n])",
  "\\w": `[${word}]`,
  "\\W": `[^${word}]`,
  "\\s": `[${space}]`,
  "\\S": `[^${space}]`,
  "\\b": `(?:(?<=[${word}])(?![${word}])|(?<![${word}])(?=[${word}]))`,
  "(?P<": "(?<",
};
const insideClass: Record<string, string> = { "\\w": word, "\\s": space, "[": "\\[", "&": "\\&" };

const token = /\[\^?\]?(?:\\.|[^\]\\])*\]|\\.|\(\?P<|\(\?P=\w+\)|\(\?[a-zA-Z-]+[:)]|\{\d*,?\d*\}\+|[\^$]/gs;

function translateToken(text: string): string {
  if (text.startsWith("[")) {
    return `[${text.slice(1).replace(/\\.|[[&]/gs, (item) => insideClass[item] ?? item)}`;
  }
  if (text.startsWith("(?P=")) return `\\k<${text.slice(4, -1)}>`;
  if (text.startsWith("{")) throw new Error("a possessive count is not supported");
  const flags = /^\(\?([a-zA-Z-]+)([:)])$/.exec(text);
  if (!flags) return outsideClass[text] ?? text;
  if (!/^[ims]*(-[is]+)?$/.test(flags[1] ?? "")) throw new Error(`the flags in ${text} are not supported`);
  // Multiline is always on, and Oniguruma calls dot-all `m`.
  const kept = (flags[1] ?? "").replaceAll("m", "").replaceAll("s", "m");
  return kept === "" && flags[2] === ")" ? "" : `(?${kept}${flags[2]}`;
}

const compiled = new Map<string, RegExp>();

/** A Python pattern, as `re.search` reads it with ignore-case and multiline on. */
export function compilePattern(source: string, where = "pattern"): RegExp {
  try {
    const pattern = compiled.get(source) ?? toRegExp(source.replace(token, translateToken), { flags: "i" });
    if (compiled.size > 2000) compiled.clear();
    compiled.set(source, pattern);
    return pattern;
  } catch (error) {
    throw new InputError(
      `${where}: this pattern cannot be used (${messageOf(error)}). Write it in Python's syntax.`,
    );
  }
}

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

const search = new Script("pattern.exec(subject)");
const context = createContext({});

/** Where the pattern first matches. Running out of time is an error, never "no match". */
export function searchPattern(source: string, subject: string): [number, number] | null {
  Object.assign(context, { pattern: compilePattern(source), subject });
  try {
    const match: RegExpExecArray | null = search.runInContext(context, { timeout: limits.patternMs });
    return match && [match.index, match.index + match[0].length];
  } catch (error) {
    if (codeOf(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new Error(`The pattern /${source}/ took over ${limits.patternMs} ms on this reply.`);
  }
}
