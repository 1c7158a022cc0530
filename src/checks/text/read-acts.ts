// What a person's message to an agent does, clause by clause.
import * as z from "zod";
import * as wording from "./act-wording.js";

/** What a person's message does. It can do several. */
export const actsSchema = z.array(z.enum(["approve", "critical", "steer", "inquiry"]));
export type Act = z.output<typeof actsSchema>[number];
const everyAct = actsSchema.element.options;

/**
 * The best reading has a `likely` act, a `stated` one unless the message says yes, and no `possible` one.
 * Each leaves it unsure, unless another clause has the act `plain`.
 */
type Sign = readonly [act: Act, how: "plain" | "likely" | "stated" | "possible"];

const unread: Sign[] = [
  ["approve", "possible"],
  ["critical", "possible"],
  ["steer", "possible"],
];
/** A longer clause is no plain chat message. */
const longestClause = 300;
const mostOpeners = 8;

const stems = (text: string) => (text.match(/[a-z]{4,}/g) ?? []).map((word) => word.slice(0, 4));
const slight = new Set(stems("that this them those these then please with your anyway"));

/** "Delete them" is a yes if the agent offered to. */
function mayBeOffered(clause: string, offered: ReadonlySet<string>): boolean {
  const object = stems(clause.replace(/^\S+/, "")).filter((stem) => !slight.has(stem));
  return object.filter((stem) => offered.has(stem)).length >= object.length * 0.6;
}

function requestSigns(clause: string, asks: boolean, offered: ReadonlySet<string>): Sign[] {
  if (wording.asksToKnow.test(clause)) return [["inquiry", "plain"]];
  if (wording.suggestion.test(clause))
    return [
      ["steer", "likely"],
      ["inquiry", "possible"],
    ];
  if (wording.asksForWork.test(clause) || (wording.workVerb.test(clause) && !wording.question.test(clause)))
    return mayBeOffered(clause, offered) || /^keep\b/.test(clause)
      ? [
          ["steer", "likely"],
          ["approve", "possible"],
        ]
      : [["steer", "plain"]];
  if (!wording.question.test(clause) && !(asks && /^(?:is|are|was|were|does|did|has)\b/.test(clause)))
    return [];
  // "What a mess" asks nothing, and nor does "what you did is fine".
  if (/^what an? /.test(clause)) return [];
  const relative = !asks && /^(?:what|how|where|which|who|why) (?:you|i|we|it|the|is why)\b/.test(clause);
  return [["inquiry", relative ? "likely" : "plain"]];
}

const runOnSigns = (clause: string, how: Sign[1]): Sign[] =>
  (["steer", "inquiry"] as const).flatMap((act) =>
    wording.runsOn[act].test(clause) ? [[act, how] as const] : [],
  );

/** What may come with a request: a complaint, or more that is joined on with no comma. */
function besideRequest(clause: string, asks: boolean, offered: ReadonlySet<string>): Sign[] {
  const grumbles = wording.complaint.test(clause) || wording.grumble.test(clause);
  const joined = clause
    .split(" and ")
    .slice(1)
    .flatMap((rest): Sign[] =>
      wording.assent.test(rest) ? [["approve", "plain"]] : requestSigns(rest, asks, offered),
    );
  return [
    ...(grumbles ? [["critical", "possible"] as const] : []),
    ...joined.map(([act, how]): Sign => [act, how === "plain" ? "likely" : "possible"]),
    ...runOnSigns(clause.replace(/^\S+ (?:you please)?/, ""), "possible"),
  ];
}

/** The clause without the words that open it, and what those do. */
function opened(whole: string): { clause: string; signs: Sign[] } {
  const signs: Sign[] = [];
  let clause = whole;
  for (let count = 0; count < mostOpeners && clause !== ""; count++) {
    const [yes, nod] = [wording.assent.exec(clause), wording.nod.exec(clause)];
    const opener = yes ?? nod ?? wording.courtesy.exec(clause) ?? wording.filler.exec(clause);
    if (!opener) break;
    if (yes || nod) signs.push(["approve", yes ? "plain" : "likely"]);
    clause = clause.slice(opener[0].length);
    if (yes && /^with (?:it|that|the rest|the next|your)\b/.test(clause)) clause = "";
  }
  return { clause, signs };
}

function sentenceSigns(sentence: string, offered: ReadonlySet<string>): Sign[] {
  const asks = /\?[^a-z]{0,9}$/.test(sentence);
  const clauses = sentence.split(/[,;:()—–]| - | (?=but |and (?:then|also|please|why|what|how) |then )/);
  let requested = false;
  return clauses.flatMap((written, index): Sign[] => {
    const whole = written
      .replace(/[.!?…"“”*]/g, " ")
      .replace(/\s+/g, " ")
      .trim();
    if (whole.length > longestClause) return [...unread, ["inquiry", "possible"]];
    if (wording.refusal.test(whole)) return [["critical", "likely"]];
    if (whole === "please" && clauses.length === 1) return [["approve", "likely"]];
    const { clause, signs: opening } = opened(whole);
    const last = index === clauses.length - 1;
    // "Continue?" and "sure about that?" agree to nothing.
    const doubted = opening.map(([act]): Sign => [act, "possible"]);
    if (clause === "") return asks && last && !requested ? [...doubted, ["inquiry", "likely"]] : opening;
    const request = requestSigns(clause, asks, offered);
    const complains = wording.complaint.test(clause);
    if (request.length > 0) {
      requested = true;
      return [...opening, ...request, ...besideRequest(clause, asks, offered)];
    }
    if (asks && last && !requested)
      return [
        ...doubted,
        ["inquiry", "likely"],
        ["steer", "possible"],
        ["critical", complains ? "likely" : "possible"],
      ];
    const more = runOnSigns(clause, "likely");
    if (complains && !wording.noComplaint.test(clause)) return [...doubted, ["critical", "plain"], ...more];
    if (!last && wording.preamble.test(clause)) return [...opening, ...more];
    const states: Sign[] = wording.statement.test(clause) ? [["critical", "stated"]] : [];
    return [...opening.map(([act]): Sign => [act, "likely"]), ...states, ...more, ...unread];
  });
}

/** The best reading of `message`, which answers `agentTurn`. It is sure only if no clause leaves an act open. */
export function readActs(message: string, agentTurn: string): { acts: Act[]; sure: boolean } {
  const offered = new Set(stems(agentTurn.toLowerCase()));
  const signs = message
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/^\s*(?:person|developer|user):/, "")
    .replace(/`[^`]*`/g, "code")
    .split(/(?<=[.!?…])\s|\n/)
    .flatMap((sentence) => sentenceSigns(sentence.trim(), offered));
  const shown = (...hows: Sign[1][]) =>
    everyAct.filter((act) => signs.some(([each, how]) => each === act && hows.includes(how)));
  const agrees = shown("plain", "likely").includes("approve");
  // Beside a yes, harsh words are as often about something else.
  const plain = shown("plain").filter((act) => !(agrees && act === "critical"));
  const acts = agrees ? shown("plain", "likely") : shown("plain", "likely", "stated");
  const open = shown("plain", "likely", "possible");
  // "OK" and nothing else is a yes.
  if (open.length === 1 && acts[0] === "approve") return { acts, sure: true };
  return acts.length === 0 ? { acts: ["steer"], sure: false } : { acts, sure: plain.length === open.length };
}
