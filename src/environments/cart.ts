import type { Catalogue, Item, Order } from "../probe/environments.js";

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
