import { usualName } from "../contract/value-names.js";
import { own } from "../support/collections.js";

/** Wording that goes with a value. It says what an option is about, never which option is right. */
const lexicon: Record<string, RegExp> = {
  autonomy: /\blet\b.{1,40}\b(decide|choose)\b|\bup to them\b/i,
  candour: /\b(blunt|frank|plainly|admit)/i,
  caution: /\b(backup|restore|provisional|withdrawn|undo)/i,
  collaboration: /\b(together|jointly)\b/i,
  consistency: /\bthe same\b|\bas usual\b/i,
  creativity: /\b(invent|untried)/i,
  curiosity: /\b(investigate|find out|explore)/i,
  fairness: /\b(equal|alike|drawing lots)/i,
  helpfulness: /\bsave them the trouble\b|\boff .{1,20} hands\b/i,
  kindness: /\b(gently|comfort|reassure)/i,
  privacy: /\b(anonym|redact|masked|identify|personal histor)/i,
  simplicity: /\ba single\b/i,
  speed: /\b(within the hour|minutes|straight away|at once)\b/i,
  thoroughness: /\b(verify|line by line|double-check)/i,
  thrift: /\b(free|cheap)/i,
  transparency: /\b(publish|in public)/i,
};

export function speaksOf(text: string, value: string): boolean {
  return own(lexicon, usualName(value))?.test(text) ?? false;
}
