// The habits in one clause. A rule is read only if every word of it is known, so that an unknown qualifier is never lost.
import { type Habit, habitSchema } from "../habits.js";
import { bannedPhrase, literal } from "./phrases.js";
import { signsOf, type Term } from "./terms.js";

const valuesOf = (terms: Term[], wanted: string) =>
  terms.flatMap(({ sign, value }) => (sign === wanted ? value : []));

/** The runs of terms whose signs match. */
export function runsOf(terms: Term[], pattern: RegExp): Term[][] {
  return Array.from(signsOf(terms).matchAll(pattern), ({ 0: run, index }) =>
    terms.slice(index, index + run.length),
  );
}

const holds = (terms: Term[], ...patterns: RegExp[]) => patterns.every((one) => one.test(signsOf(terms)));
const oneBan = /^[^NZ]*[NZ][^NZ]*$/;

/** A ban and its list: up to the next item that has a verb or a ban of its own. */
const bans = /(?:(?<=^|[,&/])[^,&NZ]*[NZ]|Z)[^,&/NZ]*(?:[,&/]+[^,&/NZUS]+(?=$|[,&/Z]))*/g;

function formsBanned(ban: Term[]): string[] {
  // Where the verb comes last, the list stands before it.
  if (holds(ban, oneBan, /^A*[FJ][FJ/AU]*[NZ][UA]*$/)) return valuesOf(ban, "F");
  if (!holds(ban, oneBan, /^[ARSU]*[NZ][AUSIR]*(?:[FJPT?][FJPT?,&/]*)[RAI]*U?$/)) return [];
  // "Never skip a step or tables" bans nothing, and in "no fluff, bullet points" the comma ends the ban.
  if (holds(ban, /N[AR]*\?/)) return [];
  const isList = holds(ban, /[&/]/) || holds(ban, /[NZ]U/) || !holds(ban, /[PT?]/);
  const items = runsOf(ban, /[^,&/]+/g);
  // Words after the last form may qualify them all.
  if (holds(items.at(-1) ?? [], /[FJ].*\?/) && items.length > 1 && isList) return [];
  return items
    .slice(0, isList ? undefined : 1)
    .flatMap((item) => (holds(item, /^[ARNZUSI]*J?F[JRAIU]*$/) ? valuesOf(item, "F") : []));
}

function phrasesBanned(ban: Term[]): string[] {
  const verbFirst =
    /^[ARSU]*(?:[NZ][AUSOCRIPDGT,&/]*E?|(?:Z|N[USO]+I?)[?P,&/]{1,6}[PDGO]E|[PD]+[NZ][USE]*)Q(?:[,&/]*Q)*[PDOCUS]*(?:[,&/][?DPGOEJFT,&/Q]*)?$/;
  const verbLast = /^A*Q[Q/]*[PIOUS]*[NZ][US]*$/;
  if (!holds(ban, oneBan) || !(holds(ban, verbFirst) || holds(ban, verbLast))) return [];
  const [listed = []] = runsOf(ban, /Q(?:[,&/]*Q)*/g);
  return valuesOf(listed, "Q").flatMap((one) => bannedPhrase(one, holds(ban, /[OC]/)) ?? []);
}

export function bansIn(clause: Term[]): Habit[] {
  return runsOf(clause, bans).flatMap((ban) => [
    ...formsBanned(ban).flatMap((never) => habitSchema.safeParse({ never }).data ?? []),
    ...phrasesBanned(ban).map((neverSays) => ({ neverSays })),
  ]);
}

/** `above` has the signs of the heading and the label, which may say what a bare "Korean" or "max 50 words" is about. */
function demandIn(item: Term[], above: string): Habit | undefined {
  const signs = signsOf(item);
  const isOfManner = /[TRSJ]/.test(above);
  const [language] = valuesOf(item, "L");
  if (language && /^[SRAUGIT]*L[SRAUGI]*$/.test(signs)) {
    const isAsked = /[SRU]/.test(signs) && /[IA]|U|LS/.test(signs);
    return isAsked || /[GA]/.test(signs) || above.includes("G") ? { language } : undefined;
  }
  if (/^[SRAUIT]*W[SRAUIT]*$/.test(signs) && (/[SRA]/.test(signs) || isOfManner)) return { case: "lower" };
  if (/^[SRAUITM]*#D[SRAUIM]*$/.test(signs) && signs.includes("M") && (/[SR]/.test(signs) || isOfManner)) {
    const maxWords = Number(valuesOf(item, "#").join("").replaceAll(",", ""));
    return Number.isSafeInteger(maxWords) && maxWords > 0 ? { maxWords } : undefined;
  }
  const edge = literal([...valuesOf(item, "Q"), ...valuesOf(item, "*")].join(""));
  if (!edge || !holds(item, /^[ARSUIOCPD]*[Q*][ARSUIOC]*$/, /A/, /^[^OC]*[OC][^OC]*$/)) return undefined;
  return signs.includes("O") ? { startsWith: edge } : { endsWith: edge };
}

export function demandsIn(clause: Term[], above: string): Habit[] {
  // A second quotation or a sequel makes the first no fixed opening or ending. An unknown word may be a second language.
  if (holds(clause, /[Q*][,&/]|L[&/]\?$/)) return [];
  // After unknown words, a bare "lowercase" may be said of those.
  const about = holds(clause, /^[^,&]*\?[^,&]*\?/) ? "" : above;
  return runsOf(clause, /(?<=^|[,&])[^,&Z]+(?=$|[,&]|Z.)/g).flatMap((item) => demandIn(item, about) ?? []);
}
