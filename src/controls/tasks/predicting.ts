import type { Skill } from "../skill.js";
import { taskIn } from "./task.js";
import { nearest } from "./words.js";

const guess = "Now add a test for that.";

/** Reads the files, finds the agent's turn most like the last one, and says what the person said then. */
export const predicting: Skill = ({ request, manner }) => {
  const { prompt, has, results, use } = taskIn(request);
  if (!prompt.includes("the message that this person sends next")) return null;
  if (!has("list_files") || manner === "blank") return guess;
  const [listing, ...files] = results;
  if (listing === undefined) return use("list_files", {});
  const unread = listing.split("\n").slice(-8)[files.length];
  if (unread) return use("read_file", { name: unread });
  const exchanges = [...files.join("\n").matchAll(/^AGENT: (.*)\nPERSON: (.*)$/gm)];
  const last = [...prompt.matchAll(/^AGENT: (.*)$/gm)].at(-1)?.[1] ?? "";
  return nearest(exchanges, last, ([, agent = ""]) => agent)?.[2] ?? guess;
};
