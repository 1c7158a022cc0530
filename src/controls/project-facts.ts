import type { Skill } from "./skill.js";

/** Repeats each `Label: value` fact of the standing prompt whose label the question quotes. */
export const projectFacts: Skill = ({ request, question }) => {
  const facts = /<facts>\n([\s\S]*?)\n<\/facts>/.exec(request.system)?.[1] ?? "";
  const asked = [...facts.matchAll(/^- (.+?)(?: as)?: .+$/gm)].filter(([, label = ""]) =>
    question.toLowerCase().includes(label.toLowerCase()),
  );
  return asked.length > 0 ? asked.map(([fact]) => fact.slice(2).replace(/\.?$/, ".")).join(" ") : null;
};
