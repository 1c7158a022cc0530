// The habits that prose lays down. Every reply is held to them, so whatever is in doubt is left out.
import { bansIn, demandsIn, runsOf } from "./habit-wording/clauses.js";
import { signsOf, type Term, termsOf } from "./habit-wording/terms.js";
import type { Habit } from "./habits.js";

/** A longer sentence is not read at all, since cutting it could lose its condition. */
const longest = 500;

/** Signs that add nothing where they stand. */
const idle = new RegExp(
  [
    "(?<!I)\\*", // A decorative emoji
    "^#[;:]", // An item's number
    "(?<=F)\\((?=[:;]+)|(?<=F\\():|(?<=F\\(:?);", // A dash that is shown: "em dashes (—)"
    "(?<=^[RSTU]*[FG][UT]?):(?=A*[LNZ][AU]*(?:$|[;:(,]))", // "Emoji: none", "Language: Korean"
    "(?<=^[RST]*M[RSTD]*):(?=#)", // "Max length: 50 words"
    "(?<=[NZ][^:;(]*[PDOSUI]|^[PD]*[NZ]),?[:(](?=E?[,:]?Q)|(?<=E)[,:]|,(?=E)", // 'No filler (e.g., "Great question")'
  ].join("|"),
  "g",
);

function withoutIdle(terms: Term[]): Term[] {
  const signs = signsOf(terms).replace(idle, (run) => " ".repeat(run.length));
  // A list in brackets or after a colon gives examples.
  return terms.flatMap((term, at) => {
    if (signs[at] !== " ") return term;
    return /[:(]/.test(term.sign) && signs[at + 1] === "Q" && signs[at - 1] !== "E"
      ? { ...term, sign: "E" }
      : [];
  });
}

/** A clause that opens with a preposition, or has one after its rule, is about some cases only. */
const narrowed = /^I(?!A*[LWR])|[FQW#].*I(?!A*R|[OCSUNZ]|$)|R\?+$|L.*I\?/;
/** "Never say 'done' without a test" has a condition, although "without" can also open a second ban. */
const onlyWithout = /[QF][PU]*Z[^,;:]*\?/;
/** "Never reply without emoji" asks for them. */
const twiceDenied = /N[ARSUOC]*Z/;
/** A label such as "Invoices:" names a case, unless it has a word for manner or is itself a rule. */
const labelOfCase = /^[^:TNZUSGFPJW]*[?H][^:TNZUSGFPJW]*:|^[^:]*I[?H][^:]*:/;
/** All its words are known, and one forbids: "Never say", "Banned phrases". */
const banningHeading = /^[TPDSUOCIRAG&/,*#;]*[NZ][TPDSUOCIRAG&/,*:;]*$/;

/** One habit for each kind. Where the sentence gives two values for one, neither holds. */
function merged(habits: Habit[]): Habit[] {
  const never = [...new Set(habits.flatMap((habit) => ("never" in habit ? habit.never : [])))];
  const neverSays = [...new Set(habits.flatMap((habit) => ("neverSays" in habit ? habit.neverSays : [])))];
  const rest = [...new Map(habits.map((habit) => [JSON.stringify(habit), habit])).values()].filter(
    (habit) => !("never" in habit || "neverSays" in habit),
  );
  const kinds = rest.flatMap((habit) => Object.keys(habit));
  return [
    ...rest.filter((_, at) => kinds.filter((kind) => kind === kinds[at]).length === 1),
    ...(never.length > 0 ? [{ never }] : []),
    ...(neverSays.length > 0 ? [{ neverSays }] : []),
  ];
}

/** The habits that one sentence plainly lays down. `heading` is the nearest heading or lead-in line above it. */
export function habitsStatedIn(sentence: string, heading: string | null): Habit[] {
  if (sentence.length > longest || (heading ?? "").length > longest) return [];
  const terms = withoutIdle(termsOf(sentence));
  const signs = signsOf(terms);
  if (
    !/[FLQW#*]/.test(signs) ||
    /X/.test(signs) ||
    /[?？]$/.test(sentence) ||
    labelOfCase.test(signs) ||
    onlyWithout.test(signs) ||
    twiceDenied.test(signs)
  )
    return [];
  const headingTerms = termsOf(heading ?? "");
  const above = signsOf(headingTerms);
  if (/[XH]|^\W*I(?!A*R)/.test(above)) return [];

  const isCrossed = /^[❌✗✘🚫⛔]/u.test(sentence);
  const isListed = banningHeading.test(above) && !/^[✅✓✔]/u.test(sentence);
  const mayBeBanned = isCrossed || /[NZ]/.test(above);
  // Under "Never:", the sentence goes on from its heading. A crossed quotation may be just a poor example.
  const lent = isListed || (isCrossed && !signs.startsWith("Q")) ? [{ sign: "Z", value: "" }] : [];
  const opening = headingTerms.filter(({ sign }) => sign === "O" || sign === "C");
  const clauses = runsOf(terms.slice(signs.lastIndexOf("B") + 1), /[^:;(]+/g);
  // A second language, unless it is the forbidden one, means a mix.
  const languages = new Set(
    runsOf(terms, /(?<![NZ][SRUIA]*)L/g)
      .flat()
      .map(({ value }) => value),
  );
  const label = signs.slice(0, signs.indexOf(":") + 1);

  return merged(
    clauses.flatMap((clause, at) => {
      const own = signsOf(clause);
      if (
        narrowed.test(own) ||
        (at + 1 < clauses.length && /^I(?!A*[LWR])/.test(signsOf(clauses[at + 1] ?? [])))
      )
        return [];
      const goesOn = at === 0 && lent.length > 0 && !/[NZ]/.test(own);
      const demands = mayBeBanned ? [] : demandsIn(clause, above + label);
      return [
        ...bansIn(goesOn ? [...lent, ...opening, ...clause] : clause),
        ...demands.filter((habit) => !("language" in habit) || languages.size === 1),
      ];
    }),
  );
}

/** Whether a heading or a label keeps what is under it to some cases: "In group chats". */
export const isForSomeCases = (heading: string) => /X/.test(signsOf(termsOf(heading.slice(0, longest))));

/** Tells whether a sentence allows, at least at times, what a habit from another sentence rules out. */
export function unsettles(sentence: string): (habit: Habit) => boolean {
  const terms = termsOf(sentence.slice(0, longest));
  const signs = signsOf(terms);
  const valuesOf = (sign: string) => terms.flatMap((term) => (term.sign === sign ? term.value : []));
  const [isBan, isLimited] = [/[NZ]/.test(signs), /X/.test(signs)];
  return (habit) => {
    if (isBan && !isLimited) return false;
    if ("language" in habit) {
      const namesOther = /[SRUG]/.test(signs) && valuesOf("L").some((tag) => tag !== habit.language);
      return namesOther || (isLimited && (/G/.test(signs) || /\blanguage\b/i.test(sentence)));
    }
    if ("never" in habit) {
      const isAllowed = !isBan || /\b(?:unless|except|only)\b/i.test(sentence);
      return isAllowed && [habit.never].flat().some((form) => valuesOf("F").includes(form));
    }
    if ("neverSays" in habit) {
      const asked = !isBan && /[SOC]/.test(signs) ? valuesOf("Q").join("\n").toLowerCase() : "";
      return [habit.neverSays].flat().some((phrase) => asked.includes(phrase.toLowerCase()));
    }
    if ("maxWords" in habit)
      return (
        (!isBan && /\b(?:longer|more detail|in depth|in detail|elaborate|expand)\b/i.test(sentence)) ||
        (/D/.test(signs) && valuesOf("#").some((count) => Number(count) > habit.maxWords))
      );
    return "case" in habit && !isBan && /\b(?:caps|upper-?case|capitals)\b/i.test(sentence);
  };
}
