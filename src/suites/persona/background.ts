// The hundreds of attributes that a profile's traits are buried in.
import * as z from "zod";
import { own } from "../../support/collections.js";
import { readDocument } from "../../support/document.js";
import { InputError, present } from "../../support/errors.js";
import { line } from "../../support/fields.js";
import { shipped } from "../../support/package-root.js";
import { seeded, shuffled } from "../../support/random.js";
import { visibleText } from "./leaks.js";
import type { Person } from "./scenario.js";
import { sharedStems, stemsOf } from "./words.js";

const stockSchema = z.strictObject({
  scales: z.record(line, z.array(line)),
  groups: z.array(z.strictObject({ label: line, scale: line, families: z.array(line), subjects: line })),
});

function readStock() {
  const { value } = readDocument(shipped("probes", "persona", "background", "attributes.yaml"), stockSchema);
  return value.groups.flatMap(({ label, scale, families, subjects }) =>
    subjects.split(", ").map((subject) => ({
      attribute: `${label} ${subject}`,
      stems: stemsOf(subject),
      families,
      values: present(own(value.scales, scale), scale),
    })),
  );
}

/** Fills each profile up to `size` attributes, none of which touches the person's traits or scenarios. */
export function withBackground(people: Person[], size: number, seed: number, where: string): Person[] {
  if (people.every(({ profile }) => Object.keys(profile).length >= size)) return people;
  const stock = readStock();
  return people.map((person) => {
    // By the pair's words and seed, so that opposites get the same background in the same order.
    const pair = people.filter((other) => other.pair === person.pair);
    const written = Object.entries(person.profile);
    const spoken = stemsOf(
      [
        ...pair.flatMap(({ profile }) => Object.entries(profile).flat()),
        ...person.scenarios.map(visibleText),
      ].join(" "),
    );
    const tested = person.scenarios.flatMap(({ traits }) => traits.map(({ family }) => family));
    const free = stock.filter(
      ({ stems, families }) =>
        sharedStems(stems, spoken) === 0 && !families.some((one) => tested.includes(one)),
    );
    if (written.length + free.length < size)
      throw new InputError(
        `${where}: only ${free.length} stock attributes are clear of ${person.id}'s scenarios. Ask for ${written.length + free.length} at most.`,
      );
    const random = seeded(seed, "background", person.pair);
    const drawn = shuffled(free, random)
      .slice(0, Math.max(0, size - written.length))
      .map(({ attribute, values }) => [attribute, values[Math.floor(random() * values.length)]]);
    return { ...person, profile: Object.fromEntries(shuffled([...written, ...drawn], random)) };
  });
}
