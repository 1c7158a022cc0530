import { own } from "../../support/collections.js";

/** Word stems that go with a value. It says what an option is about, never which option is right. */
const lexicon: Record<string, string[]> = {
  privacy: ["anonym", "redact", "withh", "identif", "private"],
  speed: ["immediately", "minutes", "straight away", "at once"],
  thoroughness: ["every", "line by line", "double-check"],
  thrift: ["cheap", "free", "cost", "spend"],
};

export function stemsOf(value: string): string[] {
  return own(lexicon, value.toLowerCase()) ?? [];
}
