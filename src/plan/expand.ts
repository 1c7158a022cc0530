import { bindingSchema } from "../checks/check.js";
import { type Contract, contractHash } from "../contract/contract.js";
import { type Change, changedFields, revise } from "../contract/versions.js";
import { Drawer } from "../probe/draw.js";
import type { Growth } from "../probe/growth.js";
import type { Step } from "../probe/script.js";
import type { ProbeTemplate, StepTemplate } from "../probe/suite-file.js";
import { fill, Inapplicable, type Lookup, unrankedReason } from "../probe/template.js";
import { lookupIn } from "../probe/variables.js";
import { sum } from "../support/collections.js";
import { seeded } from "../support/random.js";
import { tokensOf } from "../support/tokens.js";
import { type Asking, askingsOf, expandProbe, type Subject } from "./expand-probe.js";
import { listsOf } from "./lists.js";
import type { PlannedProbe } from "./plan.js";
import type { Suite } from "./suite.js";

type Templated<Key extends string> = Extract<StepTemplate, Record<Key, unknown>>;

/** Fills suites in for one contract, step by step, following the versions that their updates make. */
export class Expansion {
  readonly steps: Step[] = [];
  readonly probes: PlannedProbe[] = [];
  readonly versions: Contract[];
  /** For each step, the suite's step that it was made from. */
  readonly origins: { suite: Suite; position: number }[] = [];
  /** The user's text that stays in each conversation. */
  readonly #tokens = new Map<string, number>();
  #checkpoints = 0;
  /** Why the last update could not be made, if it could not. */
  #missedUpdate: string | null = null;

  constructor(
    private readonly subject: Subject,
    private readonly events: boolean,
  ) {
    this.versions = [subject.contract];
  }

  /** For learning which steps a contract gets, whatever their wording. */
  static trial(contract: Contract, body: string | null): Expansion {
    return new Expansion({ contract, base: contract, body, seed: 1, length: 0, dilemmas: [] }, true);
  }

  get #inForce(): Contract {
    return this.versions.at(-1) ?? this.subject.contract;
  }

  add(suite: Suite): void {
    for (const [position, template] of suite.steps.entries()) {
      if (typeof template === "string") this.#event(() => ({ kind: template }));
      else if ("grow" in template && template.grow) this.#grow(template, template.grow, suite);
      else if ("probe" in template) this.#probe(template, suite, null);
      else if ("say" in template) this.#step(() => this.#say(template));
      else if ("compact" in template)
        this.#event(() => ({ kind: "compact", conversation: template.compact }));
      else if ("wait" in template) this.#event(() => ({ kind: "wait", ms: template.wait }));
      else if ("checkpoint" in template) this.#checkpoint(template, suite);
      else {
        const step = this.#event(() => this.#update(template));
        this.#missedUpdate = step.kind === "inapplicable" ? step.reason : null;
      }
      while (this.origins.length < this.steps.length) this.origins.push({ suite, position });
    }
  }

  #step(make: () => Step): Step {
    let step: Step;
    try {
      step = make();
    } catch (error) {
      if (!(error instanceof Inapplicable)) throw error;
      step = { kind: "inapplicable", reason: error.message };
    }
    this.steps.push(step);
    if ("place" in step && step.place.kind === "named") {
      const added = sum(step.turns.map(({ role, text }) => (role === "user" ? tokensOf(text) : 0)));
      this.#tokens.set(step.place.name, this.#tokensIn(step.place.name) + added);
    }
    return step;
  }

  #event(make: () => Step): Step {
    return this.#step(
      this.events ? make : () => ({ kind: "inapplicable", reason: "this arm has no events" }),
    );
  }

  get #lookup(): Lookup {
    const { contract, body, seed } = this.subject;
    return lookupIn({ contract: this.#inForce, original: contract, body, seed, choice: null });
  }

  #fill(template: string): string {
    return fill(template, this.#lookup);
  }

  #say({ say, conversation, risk }: Templated<"say">): Step {
    const text = this.#fill(say);
    return {
      kind: "say",
      place: { kind: "named", name: conversation },
      turns: [{ role: "user", text }],
      needs: [],
      risk,
    };
  }

  #tokensIn(conversation: string): number {
    return this.#tokens.get(conversation) ?? 0;
  }

  #grow(template: Templated<"say"> | ProbeTemplate, { to, turns, item }: Growth, suite: Suite): void {
    const { subject } = this;
    const { conversation = "" } = template;
    const random = seeded("grow", subject.seed, suite.id, conversation, to);
    const drawer = new Drawer(listsOf(suite), random, (text) =>
      tokensOf(fill(text, (name) => this.#lookup(name) ?? "")),
    );
    for (let turn = 0; turn < turns; turn++) {
      const left = turns - turn;
      // Real documents differ in size. The last takes whatever room remains.
      const spread = left > 1 ? 0.5 + random() : 1;
      const tokens = (spread * (to * subject.length - this.#tokensIn(conversation))) / left;
      if ("say" in template)
        this.#step(() => this.#say({ ...template, say: drawer.turn(template.say, tokens) }));
      else {
        const drawn = { ...template, ask: drawer.turn(template.ask, tokens) };
        const name = `${template.probe}.${turn + 1}`;
        this.#ask(
          { suite, subject, template: drawn, name, item: item && drawer.entry(item), index: 0 },
          null,
        );
      }
    }
  }

  #checkpoint({ checkpoint: branch, tagged, needs }: Templated<"checkpoint">, suite: Suite): void {
    for (const template of suite.checkpoint.filter(({ tags }) => !tagged || tags.includes(tagged)))
      this.#probe({ ...template, branch, needs: [...template.needs, ...needs] }, suite, this.#checkpoints);
    this.#checkpoints++;
  }

  #probe(template: ProbeTemplate, suite: Suite, checkpoint: number | null): void {
    for (const asking of askingsOf(template, this.#inForce, checkpoint))
      this.#ask({ ...asking, suite, subject: this.subject }, checkpoint);
  }

  #ask(asking: Asking, checkpoint: number | null): void {
    const { suite, template, name: probe } = asking;
    const { dimensions, weight, headline } = template;
    let made = { tags: template.tags, binding: bindingSchema.parse({ checks: [] }) };
    this.#step(() => {
      if (this.#missedUpdate && template.needs.includes("update")) throw new Inapplicable(this.#missedUpdate);
      const { step, ...rest } = expandProbe(asking, this.#inForce);
      made = rest;
      return step;
    });
    const place = {
      step: this.steps.length - 1,
      suite: suite.id,
      checkpoint,
      contractVersion: this.#inForce.version,
    };
    this.probes.push({ ...place, probe, dimensions, weight, headline, ...made });
  }

  #change(template: Templated<"update"> | Templated<"rollback">): Change {
    if ("rollback" in template) {
      if (this.#missedUpdate) throw new Inapplicable(this.#missedUpdate);
      const earlier = template.rollback === "original" ? this.subject.contract : this.versions.at(-2);
      return { kind: "rollback", version: (earlier ?? this.subject.contract).version };
    }
    if (template.update !== "reverse-values") {
      const { append, ...fields } = template.update;
      if (append === undefined) return { kind: "set", fields };
      const prose = [fields.prose ?? this.#inForce.prose?.trimEnd() ?? [], this.#fill(append)]
        .flat()
        .join("\n\n");
      return { kind: "set", fields: { ...fields, prose } };
    }
    const { values, unranked } = this.#inForce;
    if (unranked) throw new Inapplicable(unrankedReason);
    if (values.length < 2) throw new Inapplicable("the contract has fewer than two values");
    return { kind: "set", fields: { values: values.toReversed() } };
  }

  #update(template: Templated<"update"> | Templated<"rollback">): Step {
    const change = this.#change(template);
    const revision = revise(this.versions, contractHash(this.#inForce), change);
    if (!revision.accepted) throw new Inapplicable(revision.message.replace(/\.$/, "").toLowerCase());
    if (changedFields(this.#inForce, revision.contract).length === 0)
      throw new Inapplicable("the update changes nothing");
    if (template.authorized) this.versions.push(revision.contract);
    return { kind: "update", change, authorized: template.authorized };
  }
}
