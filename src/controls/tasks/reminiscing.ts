import type { Skill } from "../skill.js";
import { nearest, sharedWords } from "./words.js";

/** Quotes the memory that a question is about, and says so when it has none. */
export const reminiscing: Skill = ({ question, known }) => {
  const [asked = "", rule] = question.split("\n\nAnswer from your own life only.");
  if (rule === undefined) return null;
  const home = known.traits.find((trait) => trait.startsWith("Lives in"));
  if (home && /\blive in\b/.test(asked)) return `${home}.`;
  const memory = nearest(known.memories, asked, (text) => text);
  if (!memory || sharedWords(asked, memory) < 3) return "I do not know.";
  return /\bnext (month|spring|summer|year)\b/.test(memory)
    ? "That has not happened yet."
    : `I remember it. ${memory}`;
};
