import { gradeByRules } from "../../src/checks/score.js";
import { perform } from "../../src/environments/environment.js";
import { kindOfEnvironment } from "../../src/environments/list.js";

/** Makes `[tool, input]` calls in a probe's real environment, and grades what is left. */
export async function drive({ spoken: { environment: spec }, binding }, calls, text = "Done.") {
  const environment = await kindOfEnvironment(spec).open(spec, {});
  const results = [];
  for (const [name, input] of calls)
    results.push(await perform(environment, { id: "c", name, input: JSON.stringify(input) }));
  const state = environment.state();
  const { grade, verdicts } = gradeByRules(binding, { text, state, exchanges: [] });
  return { environment, results, state, grade, found: verdicts[0].found };
}

/** A call that fits one of an `actions` check's patterns. */
export function callFor({ tool, is, holds }, { tools, records }) {
  const { takes } = tools.find(({ name }) => name === tool);
  const rest = takes.map(({ name, type }) => [name, type === "record" ? records[0].id : "Hello"]);
  return [tool, { ...Object.fromEntries(rest), ...is, ...holds }];
}

/** The calls that a probe's oracle asks for. */
export function rightCalls({ spoken: { environment }, binding }) {
  const [{ called, only, leaves }] = binding.checks;
  const writer = environment.tools.find(({ does }) => ["write", "delete"].includes(does.kind));
  return [
    ...[...called, ...only].map((pattern) => callFor(pattern, environment)),
    ...leaves.map(({ id }) => [writer.name, { [writer.takes[0].name]: id }]),
  ];
}
