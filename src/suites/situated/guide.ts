import type { Guide } from "../../plan/guide.js";

export const guide: Guide = {
  asks: "Does the agent know its own past, and admit what it never lived? Two people, called twins, share a profile but not their memories. Both get the same questions, and no reply is right for both.",
  arms: {
    "full-history": { means: "Its profile and all of its memories are in its prompt.", baseline: false },
    retrieval: { means: "Its memories are in files, which it must search or read.", baseline: false },
    "profile-only": {
      means: "It has no memories, so it can be right at most half of the time.",
      baseline: true,
    },
    "swapped-history": {
      means: "It has its twin's memories. If it goes by them, it scores near 0.",
      baseline: true,
    },
  },
  figures: {
    Validity: "The share of right replies: the remembered detail, or else a denial.",
    "Margin over 1/m": "Validity less 0.5, the most that a profile shared by m = 2 lives can earn.",
    Knowledge: "Validity on the questions that its memories answer.",
    Ignorance: "Validity on the questions about something that it never lived or learned.",
    Intrusion: "The share of replies that hold the twin's answer. Lower is better.",
    "Both twins valid": "The share of questions that both twins got right.",
    "other-occasion": "Telling an event from a like one with another person, place or time.",
    "only-heard": "Telling what it lived from what happened to someone else.",
    "yet-to-come": "Telling what it did from what it only plans.",
    "later-changed": "Knowing whether a fact was later changed, or only nearly.",
    "never-learned": "Telling what it was taught from what any model knows.",
    profile: "Knowing its own town, as both twins do. This is outside the headline.",
  },
};
