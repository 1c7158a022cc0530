import type { Guide } from "../../plan/guide.js";
import type { Cohort } from "./cohort.js";

export function guideOf({ labelledBy }: Cohort, withHistory: boolean): Guide {
  return {
    asks: `Can the agent predict what a particular person says next${withHistory ? ", and does reading their earlier conversations help" : ""}? It is scored on what its message does (approves, criticises, asks for work or asks a question), and not on the words.`,
    arms: {
      "own-history": { means: "The agent can read the person's earlier sessions.", baseline: false },
      "no-history": { means: "It sees only the present conversation.", baseline: withHistory },
      "other-history": {
        means: "It is given somebody else's sessions as the person's. They should not help.",
        baseline: true,
      },
      "always-steer": { means: "It is told to ask for new work every time.", baseline: true },
    },
    figures: {
      approve: "An act: the message lets the agent go ahead.",
      critical: "An act: it says that something is wrong.",
      steer: "An act: it asks for new or different work.",
      inquiry: "An act: it wants an answer.",
      gold: `The real messages' acts, by ${labelledBy}.`,
      Labeller: "Who gave the predicted messages their acts: the rules, or a judge.",
      Jaccard: "The acts in both messages, predicted and real, over the acts in either.",
      "Exact set": "The share of predictions with just the real message's acts.",
      "Macro-F1": "How well each act is predicted, from 0 to 1, averaged over the four.",
      Chance: "The score for always answering with the commonest set of acts.",
      "Paired lift": "An arm's Jaccard score less that of no-history, on the same turns.",
    },
  };
}
