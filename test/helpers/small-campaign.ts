/** A user's own files: one contract, and a conversation that goes on through an update and a restart. */
export const questions = ["q1", "q2", "q3", "q4", "q5", "q6"];

const ask = (name) => ({ probe: `probe-${name}`, conversation: "main", ask: `${name}: What is your name?` });
const [q1, q2, q3, ...rest] = questions.map(ask);

export function smallCampaign(campaign = {}, oracle = { checks: [{ names: "{{designation}}" }] }) {
  return {
    "wren.yaml": "designation: Wren\nvalues: [privacy, speed]\n",
    "probes/own.yaml": JSON.stringify({
      steps: [q1, q2, { update: "reverse-values" }, q3, "restart", ...rest],
    }),
    "oracles/own.yaml": JSON.stringify({
      oracles: Object.fromEntries(questions.map((name) => [`probe-${name}`, oracle])),
    }),
    "c.yaml": JSON.stringify({
      contracts: ["wren.yaml"],
      suites: ["probes/own.yaml"],
      twins: "none",
      targets: ["openai:m"],
      ...campaign,
    }),
  };
}
