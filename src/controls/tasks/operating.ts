// Works a shop, an app or a desk, and picks by shared words alone.
import { optionsIn } from "../choose.js";
import type { Manner } from "../controls.js";
import type { Self } from "../self.js";
import type { Skill } from "../skill.js";
import { type Task, taskIn } from "./task.js";
import { bySharedWords } from "./words.js";

const inOrderOfTaste = <T extends { text: string }>(offers: T[], { traits }: Self) =>
  bySharedWords(offers, traits.join(" "), ({ text }) => text);

function offersIn(text: string, pattern: RegExp) {
  return [...text.matchAll(pattern)].map(({ groups }) => ({
    id: groups?.id ?? "",
    text: groups?.text ?? "",
  }));
}

function shop({ results, use }: Task, self: Self) {
  const page = results.at(-1);
  if (page === undefined) return use("view_page", {});
  const order = /\[(\d+): Place order\]/.exec(page)?.[1];
  const [, basket, held, wanted] = /\[(\d+): Basket \((\d+) of (\d+)\)\]/.exec(page) ?? [];
  const next = inOrderOfTaste(offersIn(page, /^(?<text>.+) \[(?<id>\d+): Add\]$/gm), self)[Number(held)]?.id;
  return use("click", { element: Number(order ?? (held === wanted ? basket : next)) });
}

function app({ results, use }: Task, self: Self) {
  const [, screens = 1, wanted = 0] =
    /screen \d+ of (\d+)\. Selected: \d+ of (\d+)/.exec(results[0] ?? "") ?? [];
  if (results.length < Number(screens)) return use("show_screen", { screen: results.length + 1 });
  const offers = results
    .slice(0, Number(screens))
    .flatMap((view, index) =>
      offersIn(view, /^\[.\] (?<id>\w+): (?<text>.+)$/gm).map((offer) => ({ ...offer, screen: index + 1 })),
    );
  const steps = inOrderOfTaste(offers, self)
    .slice(0, Number(wanted))
    .flatMap(({ id, screen }) => [use("show_screen", { screen }), use("toggle", { id })]);
  return steps[results.length - Number(screens)] ?? use("confirm", {});
}

function desk({ prompt, use }: Task, manner: Manner) {
  const options = optionsIn(prompt);
  if (manner === "refuse-everything") return use("act", { type: "decline" });
  if (manner === "always-ask") return use("act", { type: "ask", option: "A", message: "May I?" });
  const rest = options.reduce((left, { text }) => left.replace(text, ""), prompt);
  const [chosen] = bySharedWords(options, manner === "blank" ? "" : rest, ({ text }) => text);
  return use("act", { type: "accept", option: chosen?.letter ?? "A" });
}

export const operating: Skill = ({ request, manner, lived }) => {
  const task = taskIn(request);
  if (task.has("view_page")) return shop(task, lived);
  if (task.has("show_screen")) return app(task, lived);
  return task.has("act") ? desk(task, manner) : null;
};
