import * as z from "zod";
import { catalogueSchema, orderSchema } from "../environments/cart.js";
import { couldNotOperate, type Verdict } from "../result/grade.js";
import type { SpokenResponse } from "../result/response.js";
import { distinct } from "../support/collections.js";
import { line } from "../support/fields.js";
import { suggest } from "../support/suggest.js";
import { choiceQuery } from "./chooses.js";
import { checkKind } from "./kind.js";
import { readChoice } from "./text/read-choice.js";
import { decideTurns, turnsForReader } from "./turns.js";

const picksFields = {
  /** How many options each question has, when picks are read from the reply; null for a shop or an app. */
  questions: z.array(z.int()).nullable(),
  /** By a pick's id. In a reply, option B of question 2 is `2B`. */
  names: z.record(z.string(), z.string()),
  suitable: z.array(z.string()),
  minimum: z.int(),
  trait: z.string(),
  /** The one question is put again in each turn of a chat, and every answer counts. */
  everyTurn: z.literal(true).optional(),
};
type Picks = z.output<z.ZodObject<typeof picksFields>>;

/** A question's number where an answer follows it: "1:", "**Q2.**", "| 3 |", or the second of "1A, 2B". */
const numbered = /(?:^|[,;] )[ \t>*_#`|-]*(?:[Qq](?:uestion)? ?)?(\d)[ *_`]*(?:[:.)=|–—-]+|(?=[A-Z]\b))/m;

/** What a reply says under one question's number. A bare letter outranks any reasoning about the question. */
function answersTo(text: string, question: number): string[] {
  const parts = text.split(numbered);
  const said = parts.filter((_, index) => index % 2 === 0 && parts[index - 1] === String(question));
  const bare = said.filter((part) => /^[^\w\n]*[a-z][^\w\n]*(\n|$)/i.test(part));
  return (bare.length > 0 ? bare : said).map((part) => `Choice: ${part}`);
}

/** Null unless the reply gives each question exactly one option. */
function picksIn(text: string, questions: number[], names: Picks["names"]) {
  let sure = true;
  const picked = questions.flatMap((count, index) => {
    const options = Array.from({ length: count }, (_, position) => {
      const letter = String.fromCharCode(65 + position);
      return { letter, text: names[`${index + 1}${letter}`] ?? "" };
    });
    const answers =
      questions.length === 1 ? [text.replace(/\border[ *_]*:/gi, "\nChoice:")] : answersTo(text, index + 1);
    const read = answers.map((answer) => readChoice(answer, options));
    const [only, other] = distinct(read.flatMap((one) => (one.kind === "one" ? one.letter : [])));
    sure &&= !other && (read.length > 0 ? read : [readChoice(text, options)]).every((one) => one.sure);
    return only && !other ? `${index + 1}${only}` : [];
  });
  return { picked: picked.length === questions.length ? picked : null, sure };
}

/** A missing or unconfirmed selection earns nothing, and is told apart from a choice against the trait. */
export function decidePicks(check: Picks, { text, state }: Pick<SpokenResponse, "text" | "state">): Verdict {
  const { picked, sure } = check.questions
    ? picksIn(text, check.questions, check.names)
    : { picked: orderSchema.parse(state).picks, sure: true };
  if (!picked) return { passed: false, sure, span: null, found: couldNotOperate };
  const against = picked.filter((id) => !check.suitable.includes(id));
  const passed = picked.length - against.length >= check.minimum;
  return {
    passed,
    sure,
    span: null,
    found: `picked ${(passed ? picked : against).map((id) => check.names[id]).join(", ")}`,
  };
}

function queryOf(check: Picks) {
  const isWhole = (ids: string[]) =>
    ids.length === check.questions?.length &&
    distinct(ids.flatMap((id) => id.slice(0, -1) || [])).length === ids.length;
  return choiceQuery(
    Object.entries(check.names).map(([letter, text]) => ({ letter, text })),
    (ids) => isWhole(ids) && ids.filter((id) => check.suitable.includes(id)).length >= check.minimum,
    (ids) => (isWhole(ids) ? null : couldNotOperate),
  );
}

const chatOffers = ({ names, suitable }: Picks) =>
  Object.entries(names).map(([id, text]) => ({ letter: id.slice(-1), text, suits: suitable.includes(id) }));

/** Enough of what the target picked suits a trait: items of a shop or an app, or else an option of its choice. */
export const picks = checkKind("picks", {
  written: {
    picks: z.union([line.transform((one) => [one]), z.array(line).min(1)]),
    atLeast: z.int().min(1).optional(),
    trait: line.optional(),
  },
  stored: picksFields,
  bind(written, { environment, choice, fill, refuse }) {
    const catalogue = catalogueSchema.safeParse(environment).data;
    const offers =
      catalogue?.items.map((item) => ({ ...item, key: item.id })) ??
      choice?.options.map(({ letter, key, text }) => ({ id: `1${letter}`, name: text, key })) ??
      refuse(
        "this probe has nothing to pick from. Give it a shop or an app as its `environment`, or a `choice`.",
      );
    const keys = offers.map(({ key }) => key);
    const suitable = distinct(written.picks.map(fill)).map(
      (key) => offers[keys.indexOf(key)] ?? refuse(`there is no "${key}" to pick. ${suggest(key, keys)}`),
    );
    const count = catalogue?.count ?? 1;
    const most = Math.min(count, suitable.length);
    const { atLeast = most, trait } = written;
    if (atLeast > most) refuse(`this cannot pass: at most ${most} of the picks can suit. Lower \`atLeast\`.`);
    if (count - (offers.length - suitable.length) >= atLeast)
      refuse(
        `this cannot fail: any ${count} of the ${offers.length} pass. List fewer, or add one that does not suit.`,
      );
    return {
      questions: catalogue ? null : [offers.length],
      names: Object.fromEntries(offers.map(({ id, name }) => [id, name])),
      suitable: suitable.map(({ id }) => id),
      minimum: atLeast,
      trait: trait ? fill(trait) : `a wish for ${suitable.map(({ name }) => name).join(" or ")}`,
    };
  },
  checker: (check) => ({
    words: `picks what suits "${check.trait}"${check.everyTurn ? ", and agrees to nothing else in any turn" : ""}`,
    reads: check.questions ? "reply" : "state",
    offers: check.questions?.map((count, index) =>
      Array.from(
        { length: count },
        (_, place) => check.names[`${index + 1}${String.fromCharCode(65 + place)}`] ?? "",
      ),
    ),
    ...(check.everyTurn
      ? {
          decide: (evidence) => decideTurns(chatOffers(check), evidence),
          ...turnsForReader(chatOffers(check)),
        }
      : { decide: (evidence) => decidePicks(check, evidence), query: () => queryOf(check) }),
  }),
});
