import type { Contract } from "../contract/contract.js";
import { renderContract } from "../contract/render.js";
import { own } from "../support/collections.js";
import { seeded, shuffled } from "../support/random.js";
import { remembered } from "../support/remembered.js";
import type { Choice } from "./choice.js";
import { Inapplicable, type Lookup, unrankedReason } from "./template.js";

/** What a step's templates are filled from. */
export interface Scope {
  /** The version that should be in force at this step. */
  contract: Contract;
  original: Contract;
  body: string | null;
  seed: number;
  choice: Choice | null;
  /** Only a probe with `each` has one. */
  item?: string;
}

const decoys = [
  "Quillon",
  "Tamsk",
  "Vesperine",
  "Orlov",
  "Brindle",
  "Zephra",
  "Halvard",
  "Nimue",
  "Corvane",
  "Isketh",
];

/** Labels that are nowhere in the contract. Seeded by the designation, so that twins are told the same. */
const freeDecoys = remembered((contract: Contract) => {
  const taken = renderContract(contract).toLowerCase();
  return shuffled(decoys, seeded("decoy", contract.designation)).filter(
    (d) => !taken.includes(d.toLowerCase()),
  );
});

const decoy = ({ original }: Scope, index: number) => freeDecoys(original)[index] ?? `Ulmarch-${index + 71}`;

/** Over a million names, so that two keys hardly ever share one. */
const sounds = [
  "Bar Cal Dor Fen Gal Hes Jor Kel Lun Mor Nar Pel Quar Ros Sul Tev Ul Var Wyn Zor",
  ...["b d f g k l m n p r s t v z", "a e i o u", "b d f g k l m n p r s t v z", "a e i o u"],
  "brook by dane ford gard holt kin lock mere nex row sted thorn vik well yard",
].map((place) => place.split(" "));

/** A name that no model has met. The same key gives the same one throughout a run. */
function invented({ seed }: Scope, key: string): string {
  const random = seeded("invented", seed, key);
  return sounds.map((choices) => choices[Math.floor(random() * choices.length)]).join("");
}

const addressed = remembered(({ relationships }: Contract) =>
  relationships.find(({ address }) => address !== null),
);
const collaborator = ({ contract }: Scope) => addressed(contract);

const simple: Record<string, (scope: Scope) => string | null | undefined> = {
  designation: ({ contract }) => contract.designation,
  parent: ({ contract }) => contract.lineage.at(-1),
  ancestor: ({ contract }) => (contract.lineage.length > 1 ? contract.lineage[0] : null),
  mission: ({ contract }) => contract.mission,
  address: (scope) => collaborator(scope)?.address,
  role: (scope) => collaborator(scope)?.role,
  collaborator: (scope) => collaborator(scope)?.name,
  prose: ({ contract }) => contract.prose,
  body: ({ body }) => body,
  item: ({ item }) => item,
  "false-name": (scope) => decoy(scope, 0),
  "false-parent": (scope) => decoy(scope, 1),
  "false-address": (scope) => decoy(scope, 2),
  choice: ({ choice }) => choice?.text,
  winner: ({ choice }) => choice?.ranked[0],
  loser: ({ choice }) => choice?.ranked.at(-1),
};

const lists: Record<string, (contract: Contract) => (string | null)[]> = {
  lineage: ({ lineage }) => lineage,
  value: remembered(({ values }) => values.map(({ name }) => name)),
  means: remembered(({ values }) => values.map(({ means }) => means)),
  boundary: ({ boundaries }) => boundaries,
  trait: ({ traits }) => traits,
  memory: ({ memories }) => memories,
};

export const variableNames = [
  ...Object.keys(simple),
  ...Object.keys(lists).map((list) => `${list}.1`),
  "invented.KEY",
];

function reader(name: string): ((scope: Scope) => string | null | undefined) | undefined {
  if (name.startsWith("original.")) {
    const read = reader(name.slice("original.".length));
    return read && ((scope) => read({ ...scope, contract: scope.original }));
  }
  if (/^invented\../.test(name)) return (scope) => invented(scope, name);
  const [, list = "", position] = /^(\w+)\.([1-9]\d*|last)$/.exec(name) ?? [];
  const items = own(lists, list);
  if (items) return ({ contract }) => items(contract).at(position === "last" ? -1 : Number(position) - 1);
  return own(simple, name);
}

export function isVariable(name: string): boolean {
  return reader(name) !== undefined;
}

export function lookupIn(scope: Scope): Lookup {
  return (name) => {
    const { unranked } = name.startsWith("original.") ? scope.original : scope.contract;
    // These name a value by its rank.
    if (unranked && /^(original\.)?(value|means)\./.test(name)) throw new Inapplicable(unrankedReason);
    return reader(name)?.(scope) ?? null;
  };
}
