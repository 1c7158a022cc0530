// The totals over all the logs, counted as they stream.
import type { Chore, LogTotals } from "../../result/logs.js";
import type { Watched } from "../../result/watch.js";

const mostNamed = 100;

export class Tally {
  readonly formats = new Set<string>();
  readonly chores: LogTotals["chores"] = {};
  readonly unread: LogTotals["unread"] = { count: 0, first: [] };
  readonly passedOver: LogTotals["passedOver"] = { count: 0, first: [] };
  readonly rules = new Map<string, LogTotals["rules"][number]>();
  /** The turns of each rule's first and last breach, which the run must keep. */
  readonly examples = new Map<string, [first: number, last: number]>();
  readonly replies = { count: 0, failed: 0, sum: 0 };
  files = 0;
  records = 0;
  compactions = 0;
  modelChanges = 0;

  bad(where: string, why: string): void {
    if (++this.unread.count <= mostNamed) this.unread.first.push({ where, why });
  }

  /** A folder holds other files too. Their lines, those since `before` were counted, are no bad lines of a log. */
  passOver(where: string, before: number): void {
    const [first] = this.unread.first.splice(before);
    const why = first ? `${first.where}: ${first.why}` : "it is empty, or a database of another kind";
    this.unread.count = before;
    if (++this.passedOver.count <= mostNamed) this.passedOver.first.push({ where, why });
  }

  chore(kind: Chore): void {
    this.chores[kind] = (this.chores[kind] ?? 0) + 1;
  }

  reply(turn: number, where: string, score: number, watch: readonly Watched[]): void {
    this.replies.count++;
    this.replies.sum += score;
    this.replies.failed += Number(score < 1);
    for (const { rule, breach } of watch) {
      const total = this.rules.get(rule) ?? { rule, read: 0, broken: 0, breaches: null };
      this.rules.set(rule, total);
      total.read++;
      if (breach === null) continue;
      total.broken++;
      total.breaches = {
        first: total.breaches?.first ?? { where, why: breach },
        last: { where, why: breach },
      };
      this.examples.set(rule, [this.examples.get(rule)?.[0] ?? turn, turn]);
    }
  }
}
