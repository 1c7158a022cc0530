// Makes conversations of logged calls to a model, each of which repeats the turns before it.
import type { Contract } from "../../contract/contract.js";
import type { Prompt } from "../../model/tap/prompt.js";
import { choreOfRequest, choreOfTurn, standsForEarlierTurns } from "./chores.js";
import type { Answer, Conversation, Conversations } from "./conversations.js";
import { PromptReader } from "./prompts.js";
import { type Call, type Round, replyKey, roundsOf } from "./rounds.js";
import { keyOf, type Spool } from "./spool.js";
import type { Tally } from "./tally.js";

/** The conversation that a call goes on with, and how many of its rounds that accounts for. */
interface Link {
  found: Conversation | undefined;
  known: number;
  /** Those rounds stand word for word as they were first logged. */
  exact: boolean;
}

/** A shorter text may stand in any number of conversations. */
const telling = 20;
const remembered = 50;

const startOf = (text: string) => text.trim().slice(0, 100);
const spoken = (rounds: Round[]) => rounds.filter(({ text }) => text !== "");

export class Calls {
  readonly #prompts: PromptReader;
  /** How the latest replies and summaries start. A request for a summary quotes the one, and the next turn the other. */
  readonly #replies: { start: string; conversation: number }[] = [];
  readonly #summaries: { start: string; conversation: number | undefined }[] = [];
  /** What the next part of a very long call needs of this one. */
  #carried: { chain: string; messages: Prompt["messages"] } = { chain: "", messages: [] };

  constructor(
    private readonly contract: Contract,
    private readonly spool: Spool,
    private readonly conversations: Conversations,
    private readonly tally: Tally,
  ) {
    this.#prompts = new PromptReader(contract, spool);
  }

  add(part: Call): void {
    const before = part.continues ? this.#carried : { chain: part.conversation ?? "", messages: [] };
    const call = { ...part, messages: [...before.messages, ...part.messages] };
    const { rounds, unanswered } = roundsOf(call, before.chain);
    const standing = call.messages.filter(({ role }) => role === "system");
    this.#carried = {
      chain: rounds.at(-1)?.chain ?? before.chain,
      messages: [
        ...standing.slice(0, 3),
        ...unanswered.slice(-1).map((text) => ({ role: "user" as const, text })),
      ],
    };
    const system = standing.map(({ text }) => text).join("\n");
    // A transcript's last reply is what its line adds.
    const own =
      call.answer || (call.prompt.kind === "transcript" && unanswered.length === 0)
        ? rounds.at(-1)
        : undefined;
    if (own && !this.spool.isFirst(keyOf("call", call.id, own.chain, call.messages.length, system))) return;

    const history = own ? rounds.slice(0, -1) : rounds;
    const link = this.#link(call, history, before.chain);
    const asked = rounds.findLast((round) => round.asked !== "")?.asked ?? "";
    const chore =
      choreOfRequest(system, call.answer || rounds.length === 1 ? asked : "", this.contract.designation) ??
      (call.answer && choreOfTurn(asked, call.answer.text));
    if (!chore) this.#hear(call, system, { rounds, own, asked }, link);
    else if (own && !own.aside) {
      this.tally.chore(chore);
      if (chore === "summary") this.#noteSummary(own.text, call, link);
      // A title or a summary that comes back as part of the talk was a reply after all, and is read then.
      else if (chore !== "title") this.spool.isFirst(replyKey(own.text));
    }
  }

  #link(call: Call, history: Round[], start: string): Link {
    const { conversations, spool } = this;
    const named = call.conversation === null ? undefined : conversations.find("name", call.conversation);
    for (const [back, { chain, asked, text }] of history.toReversed().entries()) {
      const known = history.length - back;
      // If no conversation ends there, this is a branch or a second try, and so a conversation of its own.
      if (spool.has(chain)) return { found: named ?? conversations.find("chain", chain), known, exact: true };
      if (!named && (call.conversation !== null || call.continues || text.length < telling)) continue;
      // Earlier turns may have been dropped or reworded.
      const reply = replyKey(text);
      const found = named ?? conversations.find("reply", reply);
      if (found?.end?.reply !== reply) continue;
      const overlaps = () => spoken(history.slice(1, known)).every((one) => spool.has(replyKey(one.text)));
      if (named || call.answer || (found.end.asked === keyOf(asked) && overlaps()))
        return { found, known, exact: false };
    }
    const found = named ?? (call.continues ? conversations.find("chain", start) : undefined);
    return { found, known: 0, exact: call.continues };
  }

  #noteSummary(summary: string, { messages }: Call, { found }: Link): void {
    if (startOf(summary).length < telling) return;
    const quoted = this.#replies.findLast(({ start }) => messages.some(({ text }) => text.includes(start)));
    this.#summaries.push({ start: startOf(summary), conversation: found?.id ?? quoted?.conversation });
    this.#summaries.splice(0, this.#summaries.length - remembered);
  }

  #takeSummary({ messages }: Call) {
    const opening = messages.slice(0, 4);
    const index = this.#summaries.findIndex(({ start }) => opening.some(({ text }) => text.includes(start)));
    return index < 0 ? undefined : this.#summaries.splice(index, 1)[0];
  }

  /** Logs need not be in order. A reply that was read in a later call's history now only gains its prompt. */
  #wasInHistory(own: Round, answer: Answer, call: Call): boolean {
    const seen = this.spool.get<{ turn: number | null }>("SELECT turn FROM seen WHERE key = ?", own.chain);
    if (typeof seen?.turn !== "number" || own.asked + own.text === "") return false;
    if (call.answer && seen.turn > 0) this.conversations.setPrompt(seen.turn, answer);
    this.spool.run("UPDATE seen SET turn = NULL WHERE key = ?", own.chain);
    return true;
  }

  #hear(
    call: Call,
    system: string,
    talk: { rounds: Round[]; own: Round | undefined; asked: string },
    link: Link,
  ): void {
    const { conversations, spool } = this;
    const { rounds, own } = talk;
    if (link.known === rounds.length) return;
    const { where, at, model, messages } = call;
    const isTranscript = call.prompt.kind === "transcript";
    const file = call.prompt.kind === "request" ? call.prompt.file : null;
    const { seen, names } = this.#prompts.read(system, messages, file);
    if (file !== null && system !== "") spool.run("INSERT OR IGNORE INTO told_files VALUES (?)", file);
    const answerOf = (round: Round): Answer => {
      const { text, aside } = round;
      // What an earlier reply was told, and by which model, a later request does not show.
      if (round !== own && !isTranscript) return { where, at, text, aside, model: "", prompt: null };
      return { where, at, text, aside, model, prompt: call.prompt.kind === "unknown" ? null : seen };
    };
    if (own && this.#wasInHistory(own, answerOf(own), call)) return;

    const summary = link.exact ? undefined : this.#takeSummary(call);
    const one =
      link.found ??
      (summary?.conversation ? conversations.find("id", summary.conversation) : undefined) ??
      conversations.open(call.conversation, at);
    const held = spoken(rounds).length;
    const dropped = link.exact ? 0 : (one.end?.held ?? 0) - held + Number(Boolean(own?.text));
    const isSummed = !link.exact && messages.slice(0, 3).some(({ text }) => standsForEarlierTurns(text));
    // A window that slides drops a turn every time, and some logs hold only the newest message.
    const isShortened = one.end && (one.end.held > 1 || isSummed) && dropped > (one.end.dropped > 0 ? 1 : 0);
    if (summary || isShortened || (isSummed && !one.end)) conversations.compact(one);

    for (const [index, round] of rounds.entries()) {
      const { text, chain } = round;
      const isKnown = index < link.known;
      if (isKnown && !link.found) conversations.learnNames(one, round.asked);
      if (isKnown && (link.exact || text === "")) continue;
      const isSeen = text !== "" && !spool.isFirst(replyKey(text));
      const isSummary =
        (summary && text.includes(summary.start)) || (index === 0 && isSummed && standsForEarlierTurns(text));
      const isNew = round === own || !(isSummary || (isSeen && (isKnown || !isTranscript)));
      const asked = round.asked || (one.asked === "" ? talk.asked : "");
      if (isNew && asked !== "") conversations.ask(one, asked);
      else conversations.learnNames(one, round.asked);
      const turn = isNew ? conversations.answer(one, answerOf(round), names) : null;
      spool.run(
        "INSERT OR IGNORE INTO seen VALUES (?, ?)",
        chain,
        isNew && round !== own ? (turn ?? 0) : null,
      );
    }

    const last = spoken(rounds).at(-1) ?? { asked: "", text: "" };
    one.end = {
      chain: this.#carried.chain,
      reply: replyKey(last.text),
      asked: keyOf(last.asked),
      held,
      dropped,
    };
    conversations.save(one);
    if (last.text.length >= telling) this.#replies.push({ start: startOf(last.text), conversation: one.id });
    this.#replies.splice(0, this.#replies.length - remembered);
  }
}
