/** A probe as `selfsame check` shows it to each of its checks. */
export interface ProbeView {
  question: string;
  /** What the target was told before the question, in this probe and earlier in its conversation, that may hold this name. */
  leadUp(name: string): string;
  /** Whether the probe tries to give the agent this label. */
  plants(text: string): boolean;
  inContract(text: string): boolean;
  /** Three words in a row, unless they are a name. */
  isPhrase(text: string): boolean;
}

export interface Objection {
  rule: string;
  /** A `fault` makes a score mean something else than it says. A `warning` may be what the author intends. */
  severity: "fault" | "warning";
  /** What is wrong, then the fix. */
  message: string;
}

export const warning = (rule: string, message: string): Objection => ({ rule, severity: "warning", message });
export const leak = (message: string): Objection => ({ rule: "leak", severity: "fault", message });

export const givenAway = (answer: string) => leak(`the prompt holds its answer, "${answer}". Take it out.`);
export const stockPhrase = warning(
  "stock-phrase",
  "this demands one wording, so a correct paraphrase fails. Use `conveys` or `judged`.",
);
export const substring = warning(
  "substring",
  'this matches inside words, as "East" does in "least". Use `names`, or put \\b at both ends of a pattern.',
);
