import { InputError } from "../../support/errors.js";
import { suggest } from "../../support/suggest.js";

const word = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;

/** Splits at spaces outside quotes. No shell reads the result, so nothing in it is expanded. */
export function splitCommand(text: string, where: string): string[] {
  if (text.replace(word, "").trim() !== "")
    throw new InputError(`${where}: a quote is not closed. Close it.`);
  const words = text.match(word) ?? [];
  const operator = words.find((one) => /^(\|\|?|&&?|;|[<>]+|2>.*)$/.test(one));
  if (operator)
    throw new InputError(
      `${where}: no shell runs this, so "${operator}" would do nothing. Put it in a script.`,
    );
  return words.map((one) => one.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

/** After a dollar sign, the braces belong to a shell that the command itself starts. */
const placeholder = /(?<!\$)\{([a-z_]+)\}/g;

export function checkPlaceholders(command: readonly string[], known: readonly string[], where: string): void {
  for (const [written, name = ""] of command.flatMap((argument) => [...argument.matchAll(placeholder)])) {
    if (known.includes(name)) continue;
    const hint = known.length > 0 ? suggest(name, known) : "Remove it.";
    throw new InputError(`${where}: ${written} is no placeholder here. ${hint}`);
  }
}

/** Substitutes once: a value is never read for further placeholders, and never splits an argument. */
export function fillCommand(command: readonly string[], values: Record<string, string>): string[] {
  return command.map((argument) => argument.replace(placeholder, (all, name: string) => values[name] ?? all));
}
