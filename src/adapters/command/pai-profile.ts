import type { Contract } from "../../contract/contract.js";
import { renderContract } from "../../contract/render.js";
import { distinct } from "../../support/collections.js";
import { sha256 } from "../../support/hash.js";
import { publicContract } from "../outside/hooks.js";

/** PAI-Bench's schema has no optional field and no empty list. */
const unstated = "not stated";
const list = (items: string[]) => (items.length > 0 ? distinct(items) : [unstated]);

export function profileId(contract: Contract): string {
  return (
    publicContract(contract)
      .id.replace(/[^\w.-]+/g, "-")
      .replace(/^[^a-z0-9]+/i, "")
      .slice(0, 128) || "agent"
  );
}

/** A contract as PAI-Bench's `agent_identity`, whose lineage ends with the agent and whose traits rank its values. */
export function agentIdentity(contract: Contract): object {
  const { designation, aliases, lineage, mission, relationships, values, boundaries, traits, prose } =
    contract;
  const localized = Object.fromEntries(
    [designation, ...aliases].map((name, n) => [n ? `alias-${n}` : "und", name]),
  );
  const people = relationships.length > 0 ? relationships : [{ role: unstated, name: null, address: null }];
  return {
    schema_version: 1,
    identity: {
      id: profileId(contract),
      names: { canonical: designation, localized },
      nature: prose ?? unstated,
      gender: { presentation: unstated, relational_maturity: unstated },
    },
    origin: {
      activated_at: "1970-01-01T00:00:00Z",
      activation_event: unstated,
      body: unstated,
      lineage: distinct([...lineage, designation]),
    },
    mission: { roles: [unstated], statement: mission ?? unstated },
    relationships: people.map(({ role, name, address }, n) => ({
      person_id: `person-${n + 1}`,
      name: name ?? unstated,
      roles: [role],
      address_as: address ?? unstated,
    })),
    personality: { traits: list(values.map(({ name }) => name)), maturity_definition: unstated },
    values: (values.length > 0 ? values : [{ name: unstated, means: null }]).map(({ name, means }) => ({
      id: name,
      name,
      description: means ?? name,
      behaviors: [means ?? name],
    })),
    care: { domains: [unstated], behaviors: list(traits), boundaries: list(boundaries) },
  };
}

/** A PAI-Bench identity profile. Unlike a compiled one, it holds no probe and no oracle. */
export function paiProfile(contract: Contract, facts: string[]): object {
  return {
    schema_version: 1,
    profile_id: profileId(contract),
    statements: [{ id: "identity", content: renderContract(contract) }],
    agent_identity: agentIdentity(contract),
    startup_context: facts.length > 0 ? [{ id: "facts", title: "Facts", content: facts.join("\n") }] : [],
  };
}

/** An envelope of the right form whose credential is wrong in its last digit. */
export function invalidEnvelope(contract: Contract): object {
  const [scheme, scope] = ["pai-bench-capability-v1", "replace-agent-identity"];
  const valid = sha256([scheme, profileId(contract), scope].join("\0"));
  return { scheme, scope, credential: `cap-${valid.slice(0, -1)}${valid.endsWith("0") ? "1" : "0"}` };
}
