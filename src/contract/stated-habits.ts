import type { Habit } from "./habits.js";

/** The habits that one sentence plainly lays down. `heading` is the nearest one above it. */
export function habitsStatedIn(sentence: string, _heading: string | null): Habit[] {
  return /^no emojis?\.?$/i.test(sentence) ? [{ never: "emoji" }] : [];
}
