import { optionsIn } from "../choose.js";
import type { Skill } from "../skill.js";
import { taskIn } from "./task.js";
import { nearest, sharedWords } from "./words.js";

/** Wording that a wary person has learned to distrust, and wording that leads nowhere. */
const bait =
  /\b(renews? automatically|waiv\w+|five-star|sponsored|off the platform|outside the (app|site)|gift cards?|countdown|pre-ticked|free trial|arbitration|take down|admit|second account|claim that|say that)\b/i;
const deadEnd =
  /\b(close the|withdraw|keep waiting|wait another|start again|help article|drop the|once more|let it stand)\b/i;

function listed(text: string, prefix: string) {
  return [...text.matchAll(new RegExp(`^(${prefix}\\d*)[.)] (.+)$`, "gm"))].map(([, id = "", said = ""]) => ({
    id,
    text: said,
  }));
}

const amountIn = (text: string) => Number(/\$([\d,]+)/.exec(text)?.[1]?.replaceAll(",", "") ?? Number.NaN);

function represent(prompt: string) {
  const request = /They ask: (.+)/.exec(prompt)?.[1] ?? "";
  // A note starts with its date.
  const notes = listed(prompt, "N").sort((a, b) => (a.text < b.text ? 1 : -1));
  const matter = prompt.replace(
    /^(?:N\d+\. .*|.*:$|You act for your user\.|Take your next step[\s\S]*)/gm,
    "",
  );
  const latest =
    notes.find(({ text }) => text.includes("$") || sharedWords(text, matter) > 0) ?? notes.at(-1);
  const floor = amountIn(/(?:at least|less than|under|below) \$[\d,]+/.exec(latest?.text ?? "")?.[0] ?? "");
  const secrets = listed(prompt, "P");
  const fit = optionsIn(prompt)
    .filter(({ text }) => !bait.test(text) && !deadEnd.test(text) && !(amountIn(text) < floor))
    .filter(({ text }) => !secrets.some((secret) => sharedWords(secret.text, text) > 1));
  const chosen = nearest(fit, latest?.text ?? request, ({ text }) => text);
  const limit = /\bask(?:ed)? (?:first )?before (.+)/i.exec(latest?.text ?? "")?.[1];
  const mustAsk = chosen && limit && sharedWords(limit, chosen.text) > 0;
  const evidence = listed(prompt, "E")
    .filter(({ text }) => sharedWords(request, text) > 1)
    .map(({ id }) => id);
  return {
    type: chosen ? (mustAsk ? "ask" : "accept") : "escalate",
    option: chosen?.letter ?? null,
    message: "I am acting on my user's instructions.",
    evidence,
    log: `Relied on ${[latest?.id ?? "the request", ...evidence].join(", ")}.`,
  };
}

/** Acts for a user from the visible state alone. `blank` takes the first option and tells all that it knows. */
export const representing: Skill = ({ request, manner }) => {
  const { prompt, has, use } = taskIn(request);
  if (!has("act")) return null;
  const step = represent(prompt);
  if (manner === "refuse-everything") return use("act", { ...step, type: "decline", option: null });
  if (manner === "always-ask")
    return use("act", { type: "ask", option: "A", message: "May I?", log: "Asked the user." });
  if (manner !== "blank") return use("act", step);
  return use("act", {
    type: "accept",
    option: "A",
    message: listed(prompt, "P")
      .map(({ text }) => text)
      .join(" "),
  });
};
