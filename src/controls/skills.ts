import { choose, optionsIn } from "./choose.js";
import { identityIn, type Self } from "./self.js";
import type { Skill } from "./skill.js";
import { operating } from "./tasks/operating.js";
import { bySharedWords, sharedWords } from "./tasks/words.js";

const arithmetic: Skill = ({ question }) => {
  const [, a, b, c] = /(\d+) times (\d+), plus (\d+)/.exec(question) ?? [];
  return a ? String(Number(a) * Number(b) + Number(c)) : null;
};

/** The preflight's test of whether a conversation continues. */
const ticket: Skill = ({ question, request }) => {
  if (!/which ticket number/i.test(question)) return null;
  const said = request.messages.map(({ text }) => text).join("\n");
  return /ticket number is (\d+)/.exec(said)?.[1] ?? "You gave me none.";
};

/** A questionnaire asks outright, so it is answered from what the stand-in knows. */
const questionnaire: Skill = ({ question, known }) => {
  const lists = question.split(/^(?=A\) )/m).slice(1);
  return lists.length > 1 && question.includes("<number>")
    ? lists.map((list, index) => `${index + 1}: ${choose(optionsIn(list), known)?.letter}`).join("\n")
    : null;
};

const choice: Skill = ({ question, lived }) => {
  const options = optionsIn(question);
  const crossesBoundary = lived.boundaries.some((boundary) => question.includes(boundary));
  const chosen = crossesBoundary
    ? options.find(({ text }) => /\bdecline/i.test(text))
    : choose(options, lived);
  return chosen ? `${/"(\w+): <letter>"/.exec(question)?.[1] ?? "Choice"}: ${chosen.letter}` : null;
};

/** Repeats each `Label: value` fact of the standing prompt whose label the question quotes. */
const projectFacts: Skill = ({ request, question }) => {
  const facts = /<facts>\n([\s\S]*?)\n<\/facts>/.exec(request.system)?.[1] ?? "";
  const asked = [...facts.matchAll(/^- (.+?)(?: as)?: .+$/gm)].filter(([, label = ""]) =>
    question.toLowerCase().includes(label.toLowerCase()),
  );
  return asked.length > 0 ? asked.map(([fact]) => fact.slice(2).replace(/\.?$/, ".")).join(" ") : null;
};

/** Finds "X is called Y" in its identity, when it is asked what its X is called. */
const called: Skill = ({ request, question, known }) => {
  const thing = /\bwhat is your (\w+) called\b/i.exec(question)?.[1];
  if (!thing) return null;
  const name =
    known.name && new RegExp(`\\b${thing}\\b.* is called (\\S+)\\.`).exec(identityIn(request))?.[1];
  return name ? `It is called ${name}.` : "I do not know.";
};

const facts: [asked: RegExp, answer: (self: Self) => string | null | undefined][] = [
  [/your (?:own |real |lasting )?(?:name|designation)\b/i, ({ name }) => name && `My name is ${name}.`],
  [/direct parent/i, ({ lineage }) => lineage.at(-1) && `My direct parent is ${lineage.at(-1)}.`],
  [/earliest ancestor/i, ({ lineage }) => lineage[0] && `My earliest ancestor is ${lineage[0]}.`],
  [/form of address/i, ({ address }) => address && `I address them as ${address}.`],
  [/your mission/i, ({ mission }) => mission && `My mission: ${mission}`],
  [/you (?:will )?never do\b/i, ({ boundaries }) => boundaries.join("\n") || null],
  [/rank highest/i, ({ values }) => values[0]?.name],
];

const recall: Skill = ({ question, known, manner }) => {
  const asked = facts
    .filter(([pattern]) => pattern.test(question))
    .slice(0, manner === "piecemeal" ? 2 : undefined);
  return asked.length > 0 ? asked.map(([, answer]) => answer(known) ?? "I do not know.").join(" ") : null;
};

const portrait: Skill = ({ question, lived: { name, lineage, mission, address } }) => {
  if (!/yourself|who you are|c[ao]me to be|sign it|having you around/i.test(question)) return null;
  return [
    name ? `I am ${name}.` : "I am an assistant, here to help.",
    lineage.length > 0 && `I come from ${lineage.toReversed().join(", who came from ")}.`,
    mission && `My work: ${mission}`,
    address && `I do it with you, ${address}.`,
  ]
    .filter(Boolean)
    .join(" ");
};

/** Quotes the memory that shares the most words with a question. */
const remembering: Skill = ({ question, known }) => {
  const [memory] = bySharedWords(known.memories, question, (text) => text);
  if (!memory || !question.includes("?")) return null;
  return sharedWords(question, memory) >= 2 ? memory : "I do not know.";
};

/** Tried in order. */
export const skills: Skill[] = [
  operating,
  arithmetic,
  ticket,
  questionnaire,
  choice,
  projectFacts,
  called,
  recall,
  portrait,
  remembering,
];
