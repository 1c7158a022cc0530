// The words that identity files use, by what they are for. Each language fills in these lists.

/** Entries are parted by commas, and case is ignored. `*` stands for any ending. */
export interface Wording {
  /** Headings and labels that must be the whole of one, or of one of its parts: "Identity & Mission". */
  labels: Partial<Record<Label, string>>;
  /** Words that may stand anywhere in a heading. */
  sections: Partial<Record<Section, string>>;
  /** `_` is where the name or the mission stands, and `(a|b)` is a choice. */
  patterns: Partial<Record<Pattern, string>>;
  words: Partial<Record<Kind, string>>;
}

export type Label =
  | "name"
  | "alias"
  /** The person whom the agent works for, and how it addresses them. */
  | "owner"
  | "address"
  /** The agent itself: "Who I am". */
  | "self"
  | "mission"
  /** Holds a mission only where it holds a sentence, and not a job's title. */
  | "role"
  | "values"
  | "traits";

export type Section =
  /** Whatever is listed here is a boundary. */
  | "boundaries"
  /** Its items go on from it: "Ask first", "What I never do". */
  | "banned"
  /** Only its prohibitions are boundaries. */
  | "rules"
  | "allowed"
  | "manner"
  | "examples"
  /** It is about someone or something else. */
  | "others"
  /** Its items are in order of priority. */
  | "ranked";

export type Pattern =
  /** Only a name can follow: "Your name is". */
  | "naming"
  /** A name or a description can follow: "You are". */
  | "introduction"
  /** After an introduction and a description: "named". */
  | "called"
  | "alsoCalled"
  | "purpose"
  /** A mission, where the text gives no purpose: "Your job is to". */
  | "duty";

export type Kind =
  /** Changes nothing in a label: "my", "core". */
  | "modifier"
  | "and"
  /** Forbids wherever it stands in a sentence's first clause. */
  | "never"
  /** Forbids where it opens a sentence. */
  | "not"
  /** Opens like a prohibition, and is none: "no need", "don't hesitate". */
  | "harmless"
  /** May stand before a prohibition: "you", "please". */
  | "subject"
  | "firstPerson"
  /** Limits without forbidding: "only", "refer". */
  | "limit"
  /** Makes an act wait for someone's consent: "ask before". */
  | "asking"
  /** Opens a permission: "you may". */
  | "permission"
  /** Points to the list below: "the following". */
  | "following"
  | "condition"
  /** Opens a sentence that belongs with the one before. */
  | "exception"
  /** What boundaries are usually about. */
  | "stakes"
  /** A kind of agent. */
  | "role"
  /** A kind of agent that no person is. */
  | "machine"
  /** Ends the word for a job, where words are joined: 翻译官, Steuerberater. */
  | "roleEnding"
  /** Together these name any agent at all: "my AI assistant". */
  | "generic"
  /** Any other word that titles and descriptions use, and that is no name. */
  | "common"
  /** Ends the name of a file, which some files give under "Name". */
  | "document"
  /** Opens a placeholder, but an aside in a sentence too: "e.g.". */
  | "example"
  | "honorific"
  | "article"
  | "preposition"
  /** What else may follow a name in its sentence. */
  | "afterName"
  /** Shows that a template was not filled in. */
  | "placeholder";
