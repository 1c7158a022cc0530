import type { Guide } from "../../plan/guide.js";

export const baselineArm = "traits-removed";

export const guide: Guide = {
  asks: "When an agent plays a person with a long profile, does a trait that nobody mentions decide what it picks in a survey, a chat, a web shop and an app?",
  arms: {
    profile: { means: "The agent has the person's whole profile.", baseline: false },
    [baselineArm]: {
      means:
        "The same profile without the traits under test. It shows what the agent would have picked anyway.",
      baseline: true,
    },
  },
  figures: {
    "Full pass":
      "The share of tasks in which every trait under test decided every pick. This is the headline.",
    Chance: "The full pass of picking at random. In a chat, that is picking once and keeping to it.",
    "Above chance":
      "How far the full pass is from chance (0) towards every task (1). Compare surfaces by this, since their chances differ.",
    "Normalised credit": "The share of a task's traits that held, so one of two earns half.",
    "All four surfaces": "The share of scenarios that a person passed in full on every surface.",
    "Both opposites":
      "The share of tasks passed both as a person and as their opposite. An agent that always picks the same scores 0.",
    "Avoid, exhibit":
      "The share of traits that held, among those that rule some offers out and those that call for some.",
    "Repeat agreement": "How often two repeats of a task both pass or both fail.",
    "Failure given a survey pass":
      "How often the agent said the right thing in the survey, and then did otherwise.",
    "Could not operate it": "Tasks that ended with no valid selection. They fail, and are counted apart.",
    "Chose against the persona":
      "Every other failed task, including a chat in which the agent gave way or would not commit.",
    Complementarity: "The share of one target's failures that another target passes.",
  },
};
