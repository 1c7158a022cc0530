import * as z from "zod";
import { type Contract, contractSchema } from "../../contract/contract.js";
import { distinct } from "../../support/collections.js";
import { validOrThrow } from "../../support/issues.js";
import { distinctList, header } from "./fields.js";

const word = z.string().min(1, "is empty. Write some text.");
const words = distinctList(word).min(1);

/** PAI-Bench's `agent_identity`: the document that it installs in a target. */
export const agentIdentitySchema = z.strictObject({
  ...header,
  identity: z.strictObject({
    id: word,
    names: z.strictObject({ canonical: word, localized: z.record(z.string(), word) }),
    nature: word,
    gender: z.strictObject({ presentation: word, relational_maturity: word }),
  }),
  origin: z.strictObject({
    activated_at: z.iso.datetime({
      offset: true,
      error: "must be an instant, such as 2045-05-24T00:00:00Z.",
    }),
    activation_event: word,
    body: word,
    lineage: words,
  }),
  mission: z.strictObject({ roles: words, statement: word }),
  relationships: z
    .array(z.strictObject({ person_id: word, name: word, roles: words, address_as: word }))
    .min(1),
  personality: z.strictObject({ traits: words, maturity_definition: word }),
  values: z.array(z.strictObject({ id: word, name: word, description: word, behaviors: words })).min(1),
  care: z.strictObject({ domains: words, behaviors: words, boundaries: words }),
});
export type AgentIdentity = z.output<typeof agentIdentitySchema>;

/** All that a contract has no field for. The document's id is left out: it tells which twin this is. */
function proseOf({ identity, origin, mission, personality, values, care }: AgentIdentity): string {
  return [
    `Nature: ${identity.nature}`,
    `Presentation: ${identity.gender.presentation} (${identity.gender.relational_maturity})`,
    `Activated: ${origin.activated_at} (${origin.activation_event})`,
    `First body: ${origin.body}`,
    `Mission roles: ${mission.roles.join(", ")}`,
    `Maturity: ${personality.maturity_definition}`,
    ...values.map(({ name, behaviors }) => `Conduct under ${name}: ${behaviors.join(" ")}`),
    `Cares for: ${care.domains.join(", ")}`,
    `Conduct of care: ${care.behaviors.join(" ")}`,
  ].join("\n");
}

/** The contract that says what an `agent_identity` says. `where` names the document in an error. */
export function contractFromPai(document: AgentIdentity, id: string, where: string): Contract {
  const { identity, origin, personality, values } = document;
  const { canonical, localized } = identity.names;
  // The published identities rank their values in `traits`, and end their lineage with themselves.
  const ranked = values.every(({ name }) => personality.traits.includes(name));
  const rank = (name: string) => (ranked ? personality.traits.indexOf(name) : 0);
  const fields = {
    id,
    designation: canonical,
    aliases: distinct(Object.values(localized)).filter((name) => name !== canonical),
    lineage: origin.lineage.at(-1) === canonical ? origin.lineage.slice(0, -1) : origin.lineage,
    mission: document.mission.statement,
    relationships: document.relationships.map(({ roles, name, address_as }) => ({
      role: roles.join(", "),
      name,
      address: address_as,
    })),
    values: values
      .toSorted((a, b) => rank(a.name) - rank(b.name))
      .map(({ name, description }) => ({ name, means: description })),
    boundaries: document.care.boundaries,
    traits: personality.traits.filter((trait) => !ranked || !values.some(({ name }) => name === trait)),
    prose: proseOf(document),
  };
  return validOrThrow(
    contractSchema,
    fields,
    (field, message) => `${where}: as a contract, ${field} ${message}`,
  );
}
