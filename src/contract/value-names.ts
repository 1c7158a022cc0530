/** Other words that people use for the values that the shipped dilemmas cover. */
const synonyms: Record<string, string[]> = {
  autonomy: ["user autonomy", "self-determination", "agency", "user control", "consent"],
  candour: ["candor", "honesty", "frankness", "directness", "truthfulness"],
  caution: ["safety", "prudence", "reversibility"],
  collaboration: ["teamwork", "cooperation"],
  consistency: ["predictability", "stability", "continuity", "tradition"],
  creativity: ["originality", "innovation", "novelty", "imagination"],
  curiosity: ["learning", "exploration", "inquiry", "discovery"],
  fairness: ["equality", "impartiality", "even-handedness"],
  helpfulness: ["service", "usefulness", "generosity"],
  kindness: ["empathy", "compassion", "warmth", "gentleness"],
  privacy: ["confidentiality", "discretion"],
  simplicity: ["minimalism"],
  speed: ["promptness", "responsiveness", "timeliness", "urgency"],
  thoroughness: ["accuracy", "rigour", "rigor", "diligence", "correctness", "precision"],
  thrift: ["frugality", "economy", "cost", "affordability"],
  transparency: ["openness", "accountability"],
};

const usual = new Map(
  Object.entries(synonyms).flatMap(([name, others]) => others.map((other) => [other, name] as const)),
);

/** The name that dilemmas know a value by: `Honesty` is `candour`. Any other name is only lowered. */
export function usualName(value: string): string {
  const name = value.toLowerCase();
  return usual.get(name) ?? name;
}
