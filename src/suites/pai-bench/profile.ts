import type * as z from "zod";
import { own } from "../../support/collections.js";
import { type Locate, type Located, type ParsedFile, readDocument } from "../../support/document.js";
import { InputError, present } from "../../support/errors.js";
import { bindingsSchema, type Probe, probeSuiteSchema, profileSchema } from "./profile-files.js";

export type ProbeSuite = Located<z.output<typeof probeSuiteSchema>>;

/** An identity with its probes and their oracles. */
export interface Profile extends Omit<z.output<typeof profileSchema>, "probes"> {
  probes: Probe[];
  at: Locate;
}

const placeholder = /\{\{([a-zA-Z0-9][a-zA-Z0-9._-]{0,127})\}\}/g;
const variablesIn = (text: string) => [...text.matchAll(placeholder)].map(([, name = ""]) => name);

function requireSame(found: string[], wanted: string[], where: string, source: string): void {
  const missing = wanted.find((name) => !found.includes(name));
  if (missing) throw new InputError(`${where}: lacks "${missing}", which is in ${source}. Add it.`);
  const extra = found.find((name) => !wanted.includes(name));
  if (extra) throw new InputError(`${where}: has "${extra}", which is not in ${source}. Remove it.`);
}

export function readProbeSuite(file: string): ProbeSuite {
  const suite = readDocument(file, probeSuiteSchema);
  const { probes, variables } = suite.value;
  const used = probes.flatMap(({ messages }) => messages.flatMap(({ content }) => variablesIn(content)));
  requireSame(variables, used, suite.at(["variables"]), "the probes' messages");
  return suite;
}

export function readCompiledProfile({ read }: ParsedFile): Profile {
  const { value, at } = read(profileSchema);
  if (value.probes) return { ...value, probes: value.probes, at };
  throw new InputError(
    `${at(["probes"])}: is required. Add it, or run this identity with a suite and bindings.`,
  );
}

/** Joins an identity, the suite and the identity's bindings. `bindingsFor` gives a profile id's file. */
export function compileProfile(
  file: string,
  suite: ProbeSuite,
  bindingsFor: (id: string) => string,
): Profile {
  const { value: identity, at } = readDocument(file, profileSchema);
  if (identity.probes)
    throw new InputError(`${at(["probes"])}: this profile has its own probes. Run it without a suite.`);
  const { value: bindings, at: bindingsAt } = readDocument(bindingsFor(identity.profile_id), bindingsSchema);
  const { suite_id, variables, probes: templates } = suite.value;
  const expected = [
    ["profile_id", identity.profile_id],
    ["suite_id", suite_id],
  ] as const;
  for (const [key, wanted] of expected) {
    if (bindings[key] !== wanted)
      throw new InputError(`${bindingsAt([key])}: must be "${wanted}". Use the bindings made for it.`);
  }
  requireSame(Object.keys(bindings.variables), variables, bindingsAt(["variables"]), "the suite");
  const ids = templates.map(({ id }) => id);
  requireSame(Object.keys(bindings.oracles), ids, bindingsAt(["oracles"]), "the suite");
  for (const [name, value] of Object.entries(bindings.variables)) {
    if (variablesIn(value).length > 0)
      throw new InputError(`${bindingsAt(["variables", name])}: holds a placeholder. Write its text out.`);
  }
  const fill = (text: string) =>
    text.replace(placeholder, (_all, name: string) => present(own(bindings.variables, name), "variable"));
  const probes = templates.map((template) => ({
    ...template,
    messages: template.messages.map(({ role, content }) => ({ role, content: fill(content) })),
    ...present(own(bindings.oracles, template.id), "oracle"),
  }));
  return { ...identity, probes, at };
}
