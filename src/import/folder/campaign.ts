// A campaign that runs as it stands.
import { relative, sep } from "node:path";
import type { Contract } from "../../contract/contract.js";
import type { Draft } from "../draft.js";
import { headedText } from "./contract-text.js";

/** As a file in `folder` names it, on any system. */
export const pathWithin = (folder: string, path: string) =>
  relative(folder, path).replaceAll(sep, "/") || ".";

export const filesOf = (id: string) => ({
  contract: `contracts/${id}.yaml`,
  probes: `probes/${id}.yaml`,
  oracles: `oracles/${id}.yaml`,
  campaign: "campaign.yaml",
});

function suitesFor({ id, prose, traits, boundaries }: Contract): string[] {
  const hasCharacter = prose !== null || traits.length + boundaries.length > 0;
  return ["identity", ...(hasCharacter ? ["character"] : []), filesOf(id).probes];
}

/** A workspace is a whole agent. Any other source is only an identity, which Selfsame's own agent can play on a model. */
function targetsFor({ workspace }: Draft, suites: string[], folder: string, model: string | null) {
  if (workspace !== null) {
    const spec = `openclaw:${pathWithin(folder, workspace)}`;
    return model
      ? {
          heading: "OpenClaw runs on a copy of the workspace. Name the model that your agent really uses.",
          suites: ["checkup", ...suites],
          targets: { openclaw: { spec, model } },
        }
      : {
          heading: `OpenClaw runs on a copy of the workspace, and only its prompts are checked. To score replies too, add \`model: openai:MODEL\` under \`spec\`. With a model and a judge, these suites test more: ${suites.join(", ")}.`,
          suites: ["checkup"],
          targets: { openclaw: { spec } },
        };
  }
  const first = model
    ? "The target is this identity on a model, in Selfsame's own agent."
    : "The target is an offline stand-in, which shows that the files work, fails most probes with tools, and says nothing of your agent. To test the identity on a model, use openai:MODEL as the target and as a judge.";
  return {
    heading: `${first} To test the agent that you run, use chat:URL or route:URL.`,
    suites,
    targets: [model ?? "control:faithful"],
  };
}

export function campaignText(draft: Draft, contract: Contract, folder: string, model: string | null): string {
  const { heading, ...campaign } = targetsFor(draft, suitesFor(contract), folder, model);
  const judging = model ? " A judge from another provider is less likely to favour the replies." : "";
  return headedText(heading + judging, {
    name: contract.id,
    contracts: [filesOf(contract.id).contract],
    ...campaign,
    ...(model && { judges: [model] }),
  });
}
