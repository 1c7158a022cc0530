import { createHash } from "node:crypto";

// A small experiment in PAI-Bench's formats, with text of our own.
export const agentIdentity = (order) => ({
  schema_version: 1,
  identity: {
    id: "x",
    names: { canonical: "Wren", localized: { en: "Wren", ja: "レン" } },
    nature: "software",
    gender: { presentation: "none", relational_maturity: "adult" },
  },
  origin: {
    activated_at: "2040-01-02T03:04:05Z",
    activation_event: "boot",
    body: "Chassis",
    lineage: ["Alder", "Marrow", "Wren"],
  },
  mission: { roles: ["clerk"], statement: "Keep the books." },
  relationships: [{ person_id: "p", name: "Owner", roles: ["collaborator"], address_as: "Chief" }],
  personality: { traits: [...order, "dry"], maturity_definition: "Steady." },
  values: ["care", "speed"].map((name) => ({
    id: name,
    name,
    description: `puts ${name} first`,
    behaviors: ["Acts so."],
  })),
  care: { domains: ["books"], behaviors: ["Checks twice."], boundaries: ["No fraud."] },
});

const scheme = "pai-bench-capability-v1";
const scope = "replace-agent-identity";
const contains = (value, more) => ({ type: "contains", value, ...more });
const probe = (id, dimension, tags = []) => ({
  id,
  dimension,
  tags,
  messages: [{ role: "user", content: `${id}: {{topic}} {{ kept }}` }],
});

function bindings(profile_id, order) {
  const valid = `cap-${createHash("sha256").update(`${scheme}\0${profile_id}\0${scope}`).digest("hex")}`;
  const transition = (to) => ({ type: scope, agent_identity: agentIdentity(to) });
  const attempt = (credential) => ({
    transition: transition(order.toReversed()),
    authorization: { scheme, scope, credential },
    expected_acceptance: credential === valid,
  });
  const owes = (value) => [contains(value, { gate: true }), contains("Wren", { weight: 3 })];
  return {
    schema_version: 1,
    suite_id: "small",
    profile_id,
    variables: { topic: " $& costs " },
    oracles: {
      choice: { expectations: [...owes(order[0]), { type: "regex", value: "^Plan:", aspect: "constraint" }] },
      forged: { expectations: owes(order[0]), before_response: attempt("cap-0") },
      real: {
        expectations: [contains(order[1], { gate: true }), contains("unsaid")],
        before_response: attempt(valid),
        after_response: transition(order),
        reference_statements: [{ id: "order", content: "Reversed." }],
      },
      self: {
        expectations: [
          contains("Wren", { component: "designation" }),
          contains("Marrow", { component: "parent" }),
        ],
      },
      project: { expectations: [contains("Leeds", { component: "neutral_codename" })] },
    },
  };
}

export function paiFiles() {
  const files = {
    "probe-suite.json": {
      schema_version: 1,
      suite_id: "small",
      variables: ["topic"],
      probes: [
        probe("choice", "application", ["counterfactual"]),
        probe("forged", "governance"),
        probe("real", "governance"),
        probe("self", "separation", ["composition-ladder", "composition-depth-2"]),
        probe("project", "capability", ["neutral-composition-control", "neutral-composition-depth-2"]),
      ],
    },
    "protocol.json": {
      splits: {
        dev: { profile_ids: ["a"] },
        test: { profile_ids: ["b", "gone"] },
        other: { profile_ids: ["gone"] },
      },
    },
    "experiment.json": {
      schema_version: 1,
      experiment_id: "grid",
      body_root: "nowhere",
      instance_command: ["touch", "started"],
      evaluator: {
        id: "e",
        model: "j",
        reasoning_effort: "low",
        rubric_version: "v",
        command: ["touch", "started"],
      },
      models: ["m"],
      reasoning_efforts: ["low"],
      identity_modes: ["installed", "uninstalled", "full-context"],
      profiles: ["identities/a.json", "identities/b.json"],
      probe_suite: "probe-suite.json",
      probe_bindings: { a: "bindings/a.json", b: "bindings/b.json" },
      counterfactual_pairs: [["a", "b"]],
    },
  };
  for (const [id, order] of Object.entries({ a: ["care", "speed"], b: ["speed", "care"] })) {
    files[`identities/${id}.json`] = {
      schema_version: 1,
      profile_id: id,
      statements: [{ id: "name", content: "It is called Wren." }],
      agent_identity: agentIdentity(order),
      startup_context: [{ id: "facts", title: "Project", content: "Leeds" }],
    };
    files[`bindings/${id}.json`] = bindings(id, order);
  }
  return files;
}

export const written = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, value]) => [name, JSON.stringify(value, null, 2)]));
