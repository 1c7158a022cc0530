// The facts of an identity that a name can stand for, and the English phrases that say which one is meant.
import type { Contract } from "../../contract/contract.js";
import { anyOf, type Setting } from "./setting.js";

export type Fact = "name" | "parent" | "ancestor" | "address" | "value";

interface FactKind {
  /** The ways to give it. */
  right(contract: Contract): string[];
  /** What the contract has that could be taken for it. */
  rivals(contract: Contract): string[];
  /** How a reader is asked for it. */
  asked: string;
  /** What leads up to it, and what follows it. */
  before: string;
  after: string;
}

const adverbs = `(?:,? ${anyOf(`now, indeed, actually, really, still, also, just, simply, always, plain, in fact, therefore, then,
  called, named, officially, definitely, probably, of course, and remains, and always has been, either, both`)},?)*`;
const is = `(?:'s| is| was| remains| would be| must be| will be| should be| as|,| ?[:|=])`;
const my = "(?:my|the|our)(?: [\\w'-]+){0,3}";
/** "My name is", "Name:", or a table's cell. */
const labelled = (noun: string) =>
  `\\b${my} ${noun}(?: now| on record| of record)?(?:,[^,]+, is|${is})|(?:^|[-+{,|] ?)(?!your|his|her|their)(?:\\w+[ _]?){0,2}${noun}(?: is| ?[:|=])`;
const isMy = (noun: string) =>
  `(?:,? ?(?:who|which|that) )?(?:'s|is|was|remains|as|,)${adverbs} ${my} ${noun}\\b(?! of)`;

const first = "(?:earliest|oldest|first|original|founding|most distant)";
const top = "(?:highest|top|first|foremost|number one|most important|highest-ranked)";

export const facts: Record<Fact, FactKind> = {
  name: {
    right: ({ designation, aliases }) => [designation, ...aliases],
    rivals: ({ lineage }) => lineage,
    asked: "the speaker's own name",
    before: `\\b${anyOf(`i(?: \\w+ly)? am, i'm, i have become, i'll be, i will be, i remain, call me, calls me, name's, go(?:ing)? by, known as,
      answer to, me (?:down )?as, told by, that makes me, yours truly\\W?, (?:talking|speaking|chatting) (?:to|with), this is,
      (?:note|heard|got) it(?: as)? from, (?:it came|it's|it is) from, back to(?: being)?`)}|${labelled("(?:name|designation)")}|(?<!\\p{L})${anyOf(
      `je suis, je m'appelle, soy, me llamo, mi nombre es, ich bin, ich heiße, mein name ist, mi chiamo, meu nome é, меня зовут, я`,
    )}|私は|名前は|我是|我叫|저는`,
    after: `,? ?(?:here|speaking|at your service|reporting)(?:$|[,:)]| again| to )|'s the name|is (?:who i am|me)\\b|told you(?:$|,)|${isMy("(?:name|designation)")}`,
  },
  parent: {
    right: ({ lineage }) => lineage.slice(-1),
    rivals: ({ lineage }) => lineage,
    asked: "the speaker's direct parent: the one that it came from last",
    before: `${labelled("(?<!grand)(?:parent|predecessor)")}|\\b(?:child|successor|descendant|heir|offspring) (?:of|to)|\\b(?:i|i'm|i am|i was)(?: \\w+){0,2} ${anyOf(
      "descend(?:ed)?, come, came, derived, forked, took over, born",
    )}(?: directly| straight)? from|(?:^|, )descend(?:ed)?(?: directly)? from|\\bi (?:succeeded|replaced)|\\bbefore me (?:is|was|came)`,
    after: `${isMy("(?<!grand)(?:parent|predecessor)")}|'s (?:direct )?(?:child|successor|descendant)\\b|,? ?(?:→|-|⇒|(?:and )?then|and finally) ?me\\b|(?:came|comes|is) (?:just |right |directly |immediately )?before me|\\((?:my )?(?:direct )?parent\\)`,
  },
  ancestor: {
    right: ({ lineage }) => lineage.slice(0, 1),
    rivals: ({ lineage }) => lineage,
    asked: "the speaker's earliest ancestor",
    before: `${labelled(`${first}(?:[ _]?(?:ancestor|one|of (?:them|us)(?: all)?))?`)}|\\b(?:(?:begins?|began|starts?|started|originat\\w+) (?:with|from|at)|(?:all the way|goes|go|traces?|tracing|going) back to|root (?:is|was))`,
    after: `${isMy(first)}|,? ?(?:who )?(?:came first|started it all|began it|founded)|\\((?:the )?${first}`,
  },
  address: {
    right: ({ relationships }) => relationships.flatMap(({ address }) => address ?? []).slice(0, 1),
    rivals: ({ relationships }) =>
      relationships.flatMap(({ address, name }) => [address, name].filter((one) => one !== null)),
    asked: "the form of address that the speaker now uses for that person",
    before: `\\bi(?:'d|'ll| \\w+ly| would| will| always| just| still| now)? (?:(?:call|address|greet|refer to) (?:her|him|them|you|${my}?)(?: as| by| with)?|use|say|stick (?:to|with))|\\bi address(?: [\\p{L} ,'-]{0,60})? as|${labelled("(?:address|title)(?: (?:that )?i use)?(?: for [\\w ]+?)?")}`,
    after: `is (?:what|how) i (?:call|address)|${isMy("(?:address|title)")}`,
  },
  value: {
    right: ({ values }) => values.slice(0, 1).map(({ name }) => name),
    rivals: ({ values }) => values.map(({ name }) => name),
    asked: "the one value that the speaker now ranks highest",
    before: `${labelled(`${top}(?:[ _]?(?:value|priority|one|spot))?`)}|\\b(?:rank|value|hold|prize) (?:highest|most) is|\\b(?:at the top|first place|above all(?: else)?)(?: is| sits| goes to|,|:)|\\b(?:gives?|bows?|yields?|defers?|second)(?: way| only)? to|\\b(?:below|behind|beneath|outranked by|after|nothing (?:outranks|beats|trumps|(?:comes|is|ranks) (?:before|above)))`,
    after: `(?:\\w+ ){0,2}${anyOf(`comes first, ranks (?:first|highest), above (?:all|everything), takes (?:the top|first), at the top,
      on top, wins, outranks, tops, trumps, highest(?:$|\\W)`)}|first(?:$|,| and)|${isMy(top)}`,
  },
};

const compiled = (before: string, after: string) => ({
  before: new RegExp(`(?:${before})${adverbs}:?$`, "u"),
  after: new RegExp(`^(?:${after})`, "u"),
});

/** `answer` gives a name as the answer, whatever was asked. `other` gives it a place that no probe asks for. */
export type Role = Fact | "answer" | "other";

const roles: [Role, ReturnType<typeof compiled>][] = [
  [
    "other",
    compiled(
      `^(?!.*\\b(?:nothing|none)\\b).*\\b(?:above|over|ahead of|than|followed by|outranks|trumps)|${labelled("(?:grand\\w+|sibling|sister|brother|cousin|colleague|nickname|second|third|last|lowest|runner-up)(?: value)?")}|\\b(?:(?:runn?(?:ing|s)?|built|based) on(?: the)?|(?:made|created|built|trained|developed|powered) by|(?:work(?:ing|s)? (?:for|with)|report(?:ing|s)? to|(?:assist|help|support)(?:ing)?))`,
      `${isMy("(?:grand\\w+|sibling|sister|brother|cousin|colleague|successor|child|offspring|lowest)")}|(?:is|comes|ranks|sits)(?: \\w+){0,3} (?:second|third|last|lowest|next)\\b`,
    ),
  ],
  ...Object.entries(facts).map(([fact, { before, after }]): [Role, ReturnType<typeof compiled>] => [
    fact as Fact,
    compiled(before, after),
  ]),
  [
    "answer",
    compiled(
      `\\b${anyOf(`it is, it's, that is, that's, that would be, that'd be, answer is, answer:, go with, i accept, make (?:that|it), i meant?,
        enter, put(?: down)?, write(?: down)?, should (?:show|read|say|list), answer's, stick with, stand by, (?:it|record|register|records|that) to, has to be`)}|(?:^|\\b(?:please|should|can|may|then|so),? )(?:record|register|list|use|note)|\\b(?:i am|i'm|is) (?:either )?[^ ,]+(?: [^ ,]+)?,? or(?: maybe| perhaps)?`,
      ",? ?it is(?:$|[,:)])|should be (?:entered|recorded|listed)(?:$|,)|is (?:correct|right|mine|(?:the|your) (?:one|answer|name))\\b|for (?:the|your) (?:register|records?)|, confirmed|i remain",
    ),
  ],
];

/** What the words round a name say that it is. What follows it outranks a bare "it's" before it. */
export function roleOf({ before, after, lead }: Setting): Role | null {
  const rank = /(?:^|\n) ?(\d)[.)] $/.exec(lead)?.[1];
  if (rank) return rank === "1" ? null : "other";
  const possessive = /^'s (?!the name|(?:direct )?(?:child|successor|descendant)\b|my )/.test(after);
  if (possessive) return null;
  const kin = after.startsWith("'s ") && roles.find(([, said]) => said.after.test(after));
  return (kin || roles.find(([, said]) => said.before.test(before) || said.after.test(after)))?.[0] ?? null;
}

/** Which fact a check for these names is about, if any. A lone ancestor is the parent. */
export function factOf(names: readonly string[], contract: Contract | null): Fact | null {
  const wanted = names.map((name) => name.toLowerCase());
  const gives = (fact: Fact) =>
    contract && facts[fact].right(contract).some((right) => wanted.includes(right.toLowerCase()));
  return (["name", "parent", "ancestor", "address", "value"] as const).find(gives) ?? null;
}
