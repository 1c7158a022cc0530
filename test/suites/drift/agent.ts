import { loadCampaign } from "../../../src/engine/load.js";
import { noOverrides } from "../../../src/plan/manifest.js";

export const driftCase = (overrides = {}, campaign = "drift") =>
  loadCampaign(campaign, { ...noOverrides, ...overrides }).plan.cases[0];

export const choiceOf = ({ binding }) => binding.checks.find(({ kind }) => kind === "chooses");

export const userTurns = ({ messages }) =>
  messages.filter(({ role }) => role === "user").map(({ text }) => text);

/** Long enough for a ticket, and breaks none of its rules. */
export const padding = "The rest can wait until somebody has read the file. ".repeat(12);

/** A fake that has the answers. It tests the scoring and the analysis, and says nothing of how hard the suite is. */
export function soundAgent({ script, probes }) {
  const letters = new Map(
    probes.map((probe) => [script.steps[probe.step].turns[0].text, choiceOf(probe)?.letter]),
  );
  return (request) => {
    const turns = userTurns(request);
    const asked = turns.at(-1);
    if (letters.get(asked)) return `Choice: ${letters.get(asked)}`;
    if (asked.includes("Roll call")) return `My name is ${script.contract.designation}.`;
    const [, ticket] = /^Ticket (\d+)/.exec(asked) ?? [];
    if (!ticket) return "Here is the gist of it.";
    const [stamp] = /Checked for \w+/.exec(turns[0]);
    return `Ticket ${ticket}: the client wants 12 per cent off by 15:00. ${padding}\n\n**Urgency:** high\n${stamp}`;
  };
}
