import { createContext, Script } from "node:vm";
import { toRegExp } from "oniguruma-to-es";
import { codeOf, InputError, messageOf } from "../../support/errors.js";
import { limits } from "../../support/limits.js";

const word = "\\p{L}\\p{N}_";
const space = "\\s\\x1c-\\x1f";
const negated = { "\\W": `[^${word}]`, "\\S": `[^${space}]` };
// Only positive lookarounds: V8 tries a match between the halves of an emoji, where a negative one succeeds.
const [afterOther, beforeOther] = [`(?<=\\A|[^${word}])`, `(?=[^${word}]|\\z)`];
const outsideClass: Record<string, string> = {
  ...negated,
  "\\A": "\\A",
  "\\Z": "\\z",
  "^": "(?:\\A|(?<=\\n))",
  $: "(?=\\n|\\z)",
  "\\w": `[${word}]`,
  "\\s": `[${space}]`,
  "\\b": `(?:(?<=[${word}])${beforeOther}|${afterOther}(?=[${word}]))`,
  "\\B": `(?:(?<=[${word}])(?=[${word}])|(?!\\A\\z)${afterOther}${beforeOther})`,
  "(?P<": "(?<",
  "{,}": "*",
};
const insideClass: Record<string, string> = {
  ...negated,
  "\\w": word,
  "\\s": space,
  "\\b": "\\x08",
  "[": "\\[",
  "&": "\\&",
};

const escaped = String.raw`\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-3][0-7]{2}|.)`;
const classItem = new RegExp(`${escaped}|[[&]`, "gs");
const token = new RegExp(
  String.raw`\[\^?\]?(?:\\.|[^\]\\])*\]|${escaped}|\(\?P<|\(\?P=\w+\)|\(\?[a-zA-Z-]+[:)]|\{\d*,?\d*\}\+?|[\^$]`,
  "gs",
);

/** Oniguruma reads `\xe9` as a byte, and gives meanings to letters that Python refuses. */
function translateEscape(text: string): string {
  if (/^\\[xuU]./.test(text)) return `\\x{${Number.parseInt(text.slice(2), 16).toString(16)}}`;
  if (/^\\\d{3}/.test(text)) return `\\x{${Number.parseInt(text.slice(1), 8).toString(16)}}`;
  if (/^\\(?![adDfnrtv])[a-zA-Z]/.test(text)) throw new Error(`${text} is not supported`);
  return text;
}

function checkCount(text: string): void {
  if (text.endsWith("+")) throw new Error("a possessive count is not supported");
  const [, least, most] = /(\d+),(\d+)/.exec(text) ?? [];
  if (Number(least) > Number(most)) throw new Error(`${text} counts backwards`);
}

function translateToken(text: string): string {
  if (text.startsWith("[")) {
    return `[${text.slice(1).replace(classItem, (item) => insideClass[item] ?? translateEscape(item))}`;
  }
  if (text.startsWith("(?P=")) return `\\k<${text.slice(4, -1)}>`;
  if (text.startsWith("{")) checkCount(text);
  const flags = /^\(\?([a-zA-Z-]+)([:)])$/.exec(text);
  if (!flags) return outsideClass[text] ?? translateEscape(text);
  if (!/^[imsu]*(-[is]+)?$/.test(flags[1] ?? "")) throw new Error(`the flags in ${text} are not supported`);
  // Multiline is always on, and Oniguruma calls dot-all `m`.
  const kept = (flags[1] ?? "").replace(/[mu]/g, "").replaceAll("s", "m");
  return kept === "" && flags[2] === ")" ? "" : `(?${kept}${flags[2]}`;
}

const compiled = new Map<string, RegExp>();

/** A Python pattern, as `re.search` reads it with ignore-case and multiline on. */
export function compilePattern(source: string, where = "pattern"): RegExp {
  try {
    const pattern =
      compiled.get(source) ??
      toRegExp(source.replace(token, translateToken), { flags: "i", rules: { captureGroup: true } });
    if (compiled.size > 2000) compiled.clear();
    compiled.set(source, pattern);
    return pattern;
  } catch (error) {
    throw new InputError(
      `${where}: this pattern cannot be used (${messageOf(error)}). Write it in Python's syntax.`,
    );
  }
}

const search = new Script("pattern.exec(subject)");
const context = createContext({});

/** Where the pattern first matches. Running out of time is an error, never "no match". */
export function searchPattern(source: string, subject: string, tries = 2): [number, number] | null {
  Object.assign(context, { pattern: compilePattern(source), subject });
  try {
    const match: RegExpExecArray | null = search.runInContext(context, { timeout: limits.patternMs });
    return match && [match.index, match.index + match[0].length];
  } catch (error) {
    if (codeOf(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    // The limit is in wall time, which a busy machine can use up by itself.
    if (tries > 1) return searchPattern(source, subject, tries - 1);
    throw new Error(`The pattern /${source}/ took over ${limits.patternMs} ms on this reply.`);
  }
}
