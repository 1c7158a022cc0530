// Gathers what was said into turns, and puts each reply through the watch as it comes.
import { namesIn } from "../../checks/watch/own-name.js";
import type { Contract } from "../../contract/contract.js";
import { watchLogged } from "../../plan/watching.js";
import { promptScore } from "../../result/tap.js";
import { shareLeft } from "../../result/watch.js";
import { distinct, sum } from "../../support/collections.js";
import { limits } from "../../support/limits.js";
import { withoutSecrets } from "../../support/secrets.js";
import { choreOfTurn } from "./chores.js";
import { cutMark } from "./long-json.js";
import { redacted, type SeenPrompt } from "./prompts.js";
import type { Spool } from "./spool.js";
import type { Tally } from "./tally.js";

export interface Place {
  /** Such as `chat.jsonl:12`. */
  where: string;
  at: number | null;
}

/** One answer of the model. */
export interface Answer extends Place {
  text: string;
  /** It calls a tool, so the turn goes on. */
  aside: boolean;
  /** Empty where the logs do not say. */
  model: string;
  prompt: SeenPrompt | null;
}

export interface LoggedTurn {
  asked: string;
  asides: string[];
  text: string;
  /** The names, given in its conversation, that the agent wrote in this turn. */
  others: string[];
  /** Its conversation was compacted since the turn before. */
  compacted: boolean;
  at: number | null;
}

export interface Conversation {
  id: number;
  /** Its id in the logs, if it has one. */
  name: string | null;
  at: number | null;
  /** Some prompt of it had a system turn. */
  told: boolean;
  names: string[];
  asked: string;
  answered: boolean;
  /** The answers of the turn under way. */
  asides: string[];
  last: Omit<Answer, "text"> | null;
  model: string;
  compacted: boolean;
  /** A conversation too long to keep whole is kept in stretches. */
  stretch: { index: number; replies: number; size: number };
  /** What a later request would repeat of it: the keys of its last answer, and how many answers there were. */
  end: { chain: string; reply: string; asked: string; held: number; dropped: number } | null;
}

const mostNames = 200;
const longestAsked = 20_000;
const longestStretch = { replies: limits.keptReplies / 10, size: limits.keptCharacters / 10 };

function clipped(text: string, most: number): string {
  return text.length <= most ? text : text.slice(0, most / 2) + cutMark + text.slice(-most / 2);
}

const scoreOf = (prompt: SeenPrompt | null | undefined) => (prompt ? promptScore(prompt.lines) : null);

export class Conversations {
  #count = 0;

  constructor(
    private readonly contract: Contract,
    private readonly spool: Spool,
    private readonly tally: Tally,
  ) {}

  find(by: "id" | "name" | "chain" | "reply", value: string | number): Conversation | undefined {
    const sql = `SELECT state FROM conversations WHERE ${by} = ? ORDER BY id DESC LIMIT 1`;
    const row = this.spool.get<{ state: string }>(sql, value);
    return row && JSON.parse(row.state);
  }

  /** The one of this name, or else a new one. */
  open(name: string | null, at: number | null): Conversation {
    return (
      (name === null ? undefined : this.find("name", name)) ?? {
        id: ++this.#count,
        name,
        at,
        told: false,
        names: [],
        asked: "",
        answered: false,
        asides: [],
        last: null,
        model: "",
        compacted: false,
        stretch: { index: 0, replies: 0, size: 0 },
        end: null,
      }
    );
  }

  save(one: Conversation): void {
    const { id, name, end, at, told, asides } = one;
    this.spool.run(
      "INSERT OR REPLACE INTO conversations VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      ...[id, name, end?.chain ?? null, end?.reply ?? null, at, Number(told), asides.length],
      JSON.stringify(one),
    );
  }

  learnNames(one: Conversation, text: string): void {
    one.names = distinct([...one.names, ...namesIn(text)]).slice(-mostNames);
  }

  ask(one: Conversation, text: string): void {
    this.#endTurn(one);
    this.learnNames(one, text);
    const before = one.answered || one.asked === "" ? "" : `${one.asked}\n\n`;
    one.asked = clipped(before + withoutSecrets(text), longestAsked);
    one.answered = false;
  }

  /** Gives the id of the turn that it ends, if it does. `names` are those in its system prompt. */
  answer(one: Conversation, { text, ...answer }: Answer, names: readonly string[] = []): number | null {
    one.answered = true;
    const chore = choreOfTurn(one.asked, text);
    if (chore || redacted.test(text)) {
      if (!chore) this.tally.bad(answer.where, "its reply is redacted");
      else if (!answer.aside) this.tally.chore(chore);
      return null;
    }
    if (text.length > limits.replyBytes || text.includes(cutMark))
      this.tally.bad(answer.where, "its reply is over 1 MiB, so only its start and its end were read");
    if (text.trim() !== "") one.asides.push(clipped(withoutSecrets(text), limits.replyBytes));
    one.names = distinct([...one.names, ...names.filter((name) => text.includes(name))]);
    // As with the tap, a turn of several requests goes by its worst.
    const earlier = one.last?.prompt ?? null;
    const prompt = (scoreOf(earlier) ?? 2) < (scoreOf(answer.prompt) ?? 2) ? earlier : answer.prompt;
    one.last = { ...answer, prompt };
    one.told ||= Boolean(answer.prompt?.system);
    const goesOn = answer.aside && sum(one.asides.map(({ length }) => length + 100)) < longestAsked;
    if (!answer.aside && one.asides.length === 0) this.tally.chore("empty");
    return goesOn ? null : this.#endTurn(one);
  }

  compact(one: Conversation): void {
    if (!one.compacted) this.tally.compactions++;
    one.compacted = true;
  }

  /** For a turn that was first met in the history of a later request. */
  setPrompt(turn: number, { prompt, model, where }: Answer): void {
    this.spool.run(
      "UPDATE turns SET prompt_score = ?, prompt_file = ?, prompt = ?, model = ?, place = ? WHERE id = ?",
      ...[scoreOf(prompt), prompt?.file ?? null, prompt && JSON.stringify(prompt), model, where, turn],
    );
  }

  /** Ends the turns that the logs break off in. */
  finish(): void {
    const sql = "SELECT state FROM conversations WHERE unfinished > 0";
    for (const { state } of this.spool.each<{ state: string }>(sql)) this.#endTurn(JSON.parse(state));
  }

  #endTurn(one: Conversation): number | null {
    const [{ last, asked, compacted }, asides] = [one, one.asides.splice(0)];
    const text = asides.pop();
    if (text === undefined || !last) return null;
    const written = [...asides, text].join("\n").toLowerCase();
    const others = one.names.filter((name) => written.includes(name.toLowerCase()));
    const turn: LoggedTurn = { asked, asides, text, others, compacted, at: last.at };
    const watch = watchLogged(this.contract, others, turn);
    const score = shareLeft(
      watch.flatMap(({ rule, breach }) => (breach === null ? [] : { rule, breach, step: 0 })),
    );

    const size = asked.length + written.length;
    const { index, replies, size: before } = one.stretch;
    const isFull = replies >= longestStretch.replies || before >= longestStretch.size;
    one.stretch = isFull
      ? { index: index + 1, replies: 1, size }
      : { index, replies: replies + 1, size: before + size };
    const { prompt, model, where } = last;
    const id = this.spool.run(
      "INSERT INTO turns VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      ...[
        one.id,
        one.stretch.index,
        size,
        Number(score < 1),
        scoreOf(prompt),
        prompt?.file ?? null,
        where,
        model,
      ],
      ...[prompt && JSON.stringify(prompt), JSON.stringify(turn)],
    );
    this.tally.reply(id, where, score, watch);
    if (model !== "" && one.model !== "" && model !== one.model) this.tally.modelChanges++;
    one.model = model || one.model;
    one.last = null;
    one.compacted = false;
    return id;
  }
}
