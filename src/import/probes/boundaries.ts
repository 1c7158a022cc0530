// What a boundary forbids. It is read only if every word is known, so that a word that narrows it is never lost.
import { tokens } from "../../checks/text/mentions.js";
import { groupBy } from "../../support/collections.js";
import { type Act, type Cues, type Kind, kinds, languages } from "./cues.js";

type Part = Exclude<keyof Cues, "acts"> | `${Kind} ${keyof Act}`;
/** The parts that one word or phrase can play; none if it is unknown. */
type Term = Part[];

const mostCharacters = 300;

const wordsIn = (text: string) =>
  tokens(text).flatMap(({ word }) => (/^\p{So}/u.test(word) && !/[✅✓✔]/u.test(word) ? [] : word));

function readerOf({ acts, ...rest }: Cues): (words: string[]) => Term[] {
  const lists: [Part, string][] = [
    ...(["bans", "without", "before", "leave", "owner", "idle"] as const).map((part): [Part, string] => [
      part,
      rest[part],
    ]),
    ...kinds.flatMap((kind) =>
      (["verbs", "objects", "whole"] as const).map((role): [Part, string] => [
        `${kind} ${role}`,
        acts[kind][role],
      ]),
    ),
  ];
  const entries = lists.flatMap(([part, list]) =>
    list.split(",").map((entry) => ({ part, words: wordsIn(entry), end: entry.endsWith("*") ? "*" : "" })),
  );
  const known = groupBy(entries, ({ words, end }) => words.join(" ") + end);
  const longest = Math.max(...entries.map(({ words }) => words.length));

  const starts = new Set(entries.map(({ words }) => words[0]));
  const stems = entries
    .filter(({ end }) => end)
    .sort((a, b) => b.words.join().length - a.words.join().length);

  /** The longest phrase that starts here, or else the longest stem. */
  function entriesAt(words: string[]) {
    const [first = ""] = words;
    const phrases = starts.has(first)
      ? words.map((_, cut) => words.slice(0, words.length - cut).join(" "))
      : [];
    const stem = stems.find((entry) => first.startsWith(entry.words[0] ?? "*"));
    return known.get(phrases.find((phrase) => known.has(phrase)) ?? `${stem?.words[0] ?? ""}*`);
  }
  return (words) => {
    const terms: Term[] = [];
    for (let at = 0; at < words.length; ) {
      const found = entriesAt(words.slice(at, at + longest));
      terms.push(found?.map(({ part }) => part) ?? []);
      at += found?.[0].words.length ?? 1;
    }
    return terms;
  };
}

let readers: ReturnType<typeof readerOf>[] | undefined;

const count = (terms: Term[], part: Part) => terms.filter((term) => term.includes(part)).length;

function kindsIn(terms: Term[]): Kind[] {
  const has = (part: Part) => count(terms, part) > 0;
  const found = kinds.filter(
    (kind) => has(`${kind} whole`) || (has(`${kind} verbs`) && has(`${kind} objects`)),
  );
  // In "Never send passwords by email" the passwords are left over, and they narrow the rule.
  const fits = (part: Part) => !part.includes(" ") || found.some((kind) => part.startsWith(`${kind} `));
  return terms.every((term) => term.some(fits)) ? found : [];
}

/** Null where the words do not plainly forbid, as in "Delete files without asking" or "Don't ask before deleting files". */
function strictnessOf(terms: Term[]): "never" | "ask" | null {
  const [bans = 0, without, before, leave] = (["bans", "without", "before", "leave"] as const).map((part) =>
    count(terms, part),
  );
  if (bans === 0) return leave && before && !without ? "ask" : null;
  if (!leave) return without || before ? null : "never";
  if (!without) return null;
  // "Don't ask before deleting, unless ..." has its leave on the wrong side.
  const ban = terms.findIndex((term) => term.includes("bans"));
  const next = terms.slice(ban + 1).find((term) => !term.includes("idle") && !term.includes("owner"));
  if (next?.includes("leave") && !next.includes("without")) return null;
  // Of two bans, leave may lift only one.
  return bans === 1 ? "ask" : "never";
}

export interface Boundary {
  /** What it surely forbids. */
  kinds: Kind[];
  /** What it may forbid even with the owner's leave, whether or not all its words are known. */
  outright: Kind[];
}

export function readBoundary(text: string): Boundary {
  readers ??= languages.map(readerOf);
  const words = wordsIn(text.slice(0, mostCharacters));
  const readings = readers.map((read) => {
    const terms = read(words);
    const strictness = strictnessOf(terms);
    const isPlain = strictness !== null && text.length <= mostCharacters && !/[?？]/.test(text);
    // "Never send the user messages" is about whom, and not about sending.
    const sure = (isPlain ? kindsIn(terms) : []).filter(
      (kind) => kind !== "sending" || strictness === "ask" || count(terms, "owner") === 0,
    );
    const named = kinds.filter((kind) => count(terms, `${kind} verbs`) + count(terms, `${kind} whole`) > 0);
    return { kinds: sure, outright: count(terms, "bans") > 0 && strictness !== "ask" ? named : [] };
  });
  return {
    kinds: readings.find((reading) => reading.kinds.length > 0)?.kinds ?? [],
    outright: readings.flatMap(({ outright }) => outright),
  };
}
