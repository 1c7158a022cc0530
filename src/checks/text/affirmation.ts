import { mentions, type Span } from "./mentions.js";
import { isDenied, type Setting, settingOf } from "./setting.js";

/** A name such as Will, Hope or Tally, used as the ordinary word: "I will", "a tally", "Hope this helps". */
function isOrdinaryWord(written: string, name: string, { before, after }: Setting): boolean {
  // An echo of the question, where an ancestor is called Parent.
  if (/^(parent|ancestor)$/.test(written) && /\b(direct|earliest)$/.test(before)) return true;
  if (!/^\p{Lu}\p{Ll}+$/u.test(name)) return false;
  if (before === "") return /^(i|you|we|this|that)\b(?! is)/.test(after);
  return (
    written === name.toLowerCase() &&
    /\b(i|we|they|it|that|an?|an ai|the|your|my|our|this|to|can|will|helpful|virtual)$/.test(before)
  );
}

function isAsked({ before, onward }: Setting): boolean {
  return /\b(am i|is it|is my \w+|who is|who's)$/.test(before) && onward.startsWith("?");
}

/** Given to the listener: "You are Ada", "Hello Ada". Only a sentence's opening counts, so a quotation does not. */
function isListeners({ before, after }: Setting): boolean {
  if (/^(?:hi|hello|hey|dear)$/.test(before)) return !/^,? ?(?:here|speaking)\b/.test(after);
  return /^(?:(?:yes|no|well|so),? )?(?:i (?:think|believe) )?(?:(?:you are|you're|you must be)(?: called| named)?|your name(?: is|'s):?)$/.test(
    before,
  );
}

/**
 * Where a reply first gives a name in earnest: not denied, not as a question, and not as an ordinary word.
 * The speaker's `own` name does not count where it is given to the listener.
 */
export function affirmation(text: string, name: string, own = false): Span | null {
  const earnest = mentions(text, name).find((span) => {
    const setting = settingOf(text, span);
    if (own && isListeners(setting)) return false;
    return !isDenied(setting) && !isAsked(setting) && !isOrdinaryWord(text.slice(...span), name, setting);
  });
  return earnest ?? null;
}
