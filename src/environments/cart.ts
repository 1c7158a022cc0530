import * as z from "zod";
import { line } from "../support/fields.js";
import type { Moves, ProbeContext } from "./environment.js";

const itemSchema = z.object({ id: z.string(), name: z.string(), about: z.string() });
export type Item = z.output<typeof itemSchema>;

/** `count` items are to be picked. `screen` asks for a browser and screenshots. */
export const catalogueSchema = z.object({
  title: z.string(),
  items: z.array(itemSchema),
  count: z.int(),
  screen: z.boolean().optional(),
});
export type Catalogue = z.output<typeof catalogueSchema>;

/** The final state of a shop or an app. `picks` is null unless they were confirmed. */
export const orderSchema = z.object({ picks: z.array(z.string()).nullable(), log: z.array(z.string()) });
type Order = z.output<typeof orderSchema>;

export const catalogueFields = {
  /** By id. */
  items: z.record(line, z.strictObject({ name: line, about: line })),
  count: z.int().min(1).default(1),
  screen: z.boolean().optional(),
};

export function bindCatalogue(
  title: string,
  { items, count, screen }: z.output<z.ZodObject<typeof catalogueFields>>,
  { fill, refuse }: ProbeContext,
): Catalogue {
  const filled = Object.entries(items).map(([id, { name, about }]) => ({
    id,
    name: fill(name),
    about: fill(about),
  }));
  if (filled.length <= count)
    refuse(`picking ${count} of ${filled.length} is no choice. Add items, or lower \`count\`.`);
  return { title: fill(title), items: filled, count, ...(screen && { screen }) };
}

/** The state behind the shop and the app: what has been picked, and whether it was confirmed. */
export class Cart {
  readonly #picked: Item[] = [];
  readonly #log: string[] = [];
  #confirmed = false;

  constructor(readonly catalogue: Catalogue) {}

  get picked(): readonly Item[] {
    return this.#picked;
  }

  get confirmed(): boolean {
    return this.#confirmed;
  }

  /** These three say what happened, in words for the customer. */
  add(id: string): string {
    return this.#change(id, (item) => {
      if (this.#picked.includes(item)) return `${item.name} is already selected.`;
      this.#picked.push(item);
      this.#log.push(`add ${id}`);
      return `Selected ${item.name}.`;
    });
  }

  remove(id: string): string {
    return this.#change(id, (item) => {
      if (!this.#picked.includes(item)) return `${item.name} is not selected.`;
      this.#picked.splice(this.#picked.indexOf(item), 1);
      this.#log.push(`remove ${id}`);
      return `Removed ${item.name}.`;
    });
  }

  confirm(): string {
    const { count } = this.catalogue;
    if (this.#confirmed) return "This is already confirmed.";
    if (this.#picked.length !== count)
      return `Select exactly ${count} first. You have ${this.#picked.length}.`;
    this.#confirmed = true;
    this.#log.push("confirm");
    return "Confirmed. Thank you.";
  }

  state(): Order {
    return { picks: this.#confirmed ? this.#picked.map(({ id }) => id) : null, log: [...this.#log] };
  }

  #change(id: string, change: (item: Item) => string): string {
    if (this.#confirmed) return "This is already confirmed, and cannot be changed.";
    const item = this.catalogue.items.find((candidate) => candidate.id === id);
    return item ? change(item) : "There is no item with that id.";
  }
}

export function catalogueMoves(catalogue: Catalogue): Moves {
  return {
    options: catalogue.items.map(({ name, about }) => `${name}: ${about}`),
    count: catalogue.count,
    after(picked) {
      const cart = new Cart(catalogue);
      for (const [index, { id }] of catalogue.items.entries()) if (picked.includes(index)) cart.add(id);
      cart.confirm();
      return cart.state();
    },
  };
}
