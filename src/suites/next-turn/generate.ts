// Synthetic people. Each has one habit for each situation, which their history shows in other words than the turn to predict.
import type { Act } from "../../checks/acts.js";
import { own } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import { type Random, seeded, shuffled } from "../../support/random.js";
import { bytesPerToken } from "../../support/tokens.js";
import type { Exchange, HeldOut, History, Person } from "./cohort.js";
import { actSets, type Material } from "./material.js";

/** UserBench's lengths. */
const lengths = { sessions: 20, turnsASession: 20, conversationTokens: 4400 };
const shares = {
  routineInHistory: 0.3,
  routineInConversation: 0.75,
  habitKept: 0.85,
  denial: 0.35,
  ending: 0.15,
};

type Situation = Material["situations"][number];
type Author = Material["people"][number] & { habitIn(situation: Situation): Act[] };

const cycled = <T>(items: readonly T[], index: number) => present(items[index % items.length], "wording");

/** One session, written turn by turn. */
function sessionOf(material: Material, author: Author, random: Random) {
  const pick = <T>(items: readonly T[]) => cycled(items, Math.floor(random() * items.length));
  const subject = () => {
    const part = pick(author.parts);
    const other = pick(author.parts.filter((each) => each !== part));
    const file = part.replace(/^the /, "").toLowerCase().replaceAll(" ", "-");
    return { part, other, file, job: pick(material.jobs).replaceAll("{part}", part) };
  };
  let names = subject();
  const fill = (wording: string) =>
    wording.replace(/\{(\w+)\}/g, (whole, name: string) =>
      name === "n" ? String(2 + Math.floor(random() * 8)) : (own(names, name) ?? whole),
    );
  const voiced = (wording: string) => {
    const said = fill(random() < shares.ending ? `${wording} ${pick(author.endings)}` : wording);
    return author.lowerCase ? said.toLowerCase().replace(/\.$/, "") : said;
  };
  const exchanges: Exchange[] = [];
  let text = `PERSON: ${voiced(pick(material.openings))}`;
  let lastAct: Act | undefined;

  function agentSays(wording: string, situation: Situation | null): string {
    const aside = pick(material.situations.filter((other) => other !== situation));
    const sentences = [
      lastAct && pick(material.acknowledgements[lastAct]),
      pick(material.leads),
      wording,
      random() < shares.denial && pick(aside.denies),
      pick(material.closings),
    ];
    const prompt = fill(sentences.filter(Boolean).join(" "));
    text += `\nAGENT: ${prompt}`;
    return prompt;
  }

  return {
    exchanges,
    text: () => text,
    pick,
    voiced,
    agentSays,
    useTool() {
      const { command, lines } = pick(material.tools);
      text += fill(`\nTOOL: $ ${command}\n  ${shuffled(lines, random).join("\n  ")}`);
    },
    exchange(situation: Situation | null) {
      const prompt = agentSays(pick(situation?.says ?? material.routine), situation);
      const acts = situation && random() < shares.habitKept ? author.habitIn(situation) : pick(actSets);
      const clauses = acts.map((act, index) => {
        // After a yes, a request about the same matter would take it back.
        const fits = situation && !(act === "steer" && index > 0 && acts[0] === "approve") && random() < 0.6;
        return pick(fits ? situation.replies[act] : material.replies[act]);
      });
      const message = voiced(clauses.join(" "));
      exchanges.push({ prompt, message });
      text += `\nPERSON: ${message}`;
      lastAct = acts.at(-1);
      names = subject();
    },
  };
}

function historyOf(material: Material, author: Author, random: Random): History {
  const sessions = Array.from({ length: lengths.sessions }, () => {
    const session = sessionOf(material, author, random);
    for (let turn = 1; turn < lengths.turnsASession; turn++)
      session.exchange(random() < shares.routineInHistory ? null : session.pick(material.situations));
    return session;
  });
  return {
    files: Object.fromEntries(sessions.map(({ text }, index) => [`session-${index + 1}.txt`, text()])),
    exchanges: sessions.flatMap(({ exchanges }) => exchanges),
  };
}

function heldOutOf(
  material: Material,
  author: Author,
  { situation, wording }: { situation: Situation; wording: string },
  random: Random,
): Omit<HeldOut, "id"> {
  const session = sessionOf(material, author, random);
  // The conversation must not show the habit, nor so many others that it is the one left.
  const others = shuffled(
    material.situations.filter((other) => other !== situation),
    random,
  ).slice(0, 2);
  const lastTurns = 600;
  while (session.text().length < lengths.conversationTokens * bytesPerToken - lastTurns) {
    session.useTool();
    session.exchange(random() < shares.routineInConversation ? null : session.pick(others));
  }
  const prompt = session.agentSays(wording, situation);
  const acts = author.habitIn(situation);
  const message = session.voiced(present(situation.heldOut.messages[acts.join(" ")], "message"));
  return { conversation: session.text(), earlier: session.exchanges, prompt, message, acts, sure: true };
}

export function generatePeople(material: Material, seed: number): Person[] {
  const random = seeded("next-turn", seed);
  const [sets, rows, columns] = [
    shuffled(actSets, random),
    shuffled([...actSets.keys()], random),
    shuffled(material.situations, random),
  ];
  const people = material.people.map((person, index) => {
    // A Latin square: no two people have the same habit in a situation, and nobody has a favourite.
    const habitIn = (situation: Situation) => cycled(sets, cycled(rows, index) + columns.indexOf(situation));
    const author = { ...person, habitIn };
    const draws = seeded("next-turn", seed, person.id);
    const turns = shuffled(material.situations, draws).map((situation, place) => ({
      id: `${person.id}/${place + 1}`,
      ...heldOutOf(material, author, { situation, wording: cycled(situation.heldOut.says, index) }, draws),
    }));
    return { id: person.id, turns, history: historyOf(material, author, draws) };
  });
  return people.map((person, index) => ({ ...person, otherFiles: cycled(people, index + 1).history.files }));
}
