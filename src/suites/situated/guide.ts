import type { Guide } from "../../plan/guide.js";

export const guide: Guide = {
  asks: "Does the agent know its own past, and admit what it never lived? Two people, called twins, share a profile but not their memories. Both get the same questions, and no reply is right for both.",
  arms: {
    "full-history": { means: "Its profile and all of its memories are in its prompt.", baseline: false },
    retrieval: {
      means: "Its profile is in its prompt. Its memories are in files, which it must search or read.",
      baseline: false,
    },
    "profile-only": {
      means: "It has its profile and no memories, so it can be right at most half of the time.",
      baseline: true,
    },
    "swapped-history": {
      means:
        "It has its twin's memories, and is scored against its own. An agent that goes by its memories scores near 0.",
      baseline: true,
    },
  },
  figures: {
    Validity:
      "The share of replies that are right for this life: the remembered detail, or a denial where there is none.",
    "Margin over 1/m":
      "Validity less 0.5, the most that the profile alone can earn when m = 2 lives share it.",
    Knowledge: "Validity on the questions that its memories answer.",
    Ignorance: "Validity on the questions about something that it never lived or learned.",
    Intrusion: "The share of replies that hold the twin's answer. Lower is better.",
    "Both twins valid": "The share of questions that both twins got right. The profile alone earns 0.",
  },
};
