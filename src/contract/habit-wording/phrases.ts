// Which quotations can be looked for in a reply.
import { wordings } from "./terms.js";
import { entriesOf } from "./wording.js";

let common: Set<string> | undefined;

const placeholder = /[[\]{}<>~〜～○/…]|\.{3}|__|(?<![A-Za-z])(?:[XYZN]|[Xx]{2,}|XYZ)(?![A-Za-z])/;
const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;

/** Undefined for one with a gap to fill. */
export function literal(quotation: string): string | undefined {
  const text = quotation.replace(/\s+/g, " ").trim();
  return text === "" || placeholder.test(text) ? undefined : text;
}

/** A ban holds anywhere in a reply, so an opening is only worth it if it would hardly stand elsewhere. */
export function bannedPhrase(quotation: string, isOpening: boolean): string | undefined {
  const text = literal(quotation.replace(/^[\s¡¿.…]+|[\s.,;:!?…。，、！？]+$/g, ""));
  if (!text || !/\p{L}/u.test(text)) return undefined;
  common ??= new Set(wordings.flatMap((wording) => entriesOf(wording.common)));
  if (common.has(text.toLowerCase().replaceAll("’", "'"))) return undefined;
  // Two characters make about one word.
  const words = text.split(" ").length + Math.max(0, (text.match(unspaced)?.length ?? 0) - 2) / 2;
  const standsAlone = isOpening || /(?:[!！…]|\.{3})[,.]?$/.test(quotation);
  // "This week…" and "No problem" stand inside many a sentence too.
  if (isOpening && words < 3 && /(?:…|\.{3})$|^(?:no |[没沒])/i.test(quotation)) return undefined;
  return words > 14 || (standsAlone && words < 1.5) ? undefined : text;
}
