import type { ModelRequest, ToolCall } from "../protocol/model.js";
import type { Manner } from "./controls.js";
import type { Self } from "./self.js";

export interface Situation {
  request: ModelRequest;
  manner: Manner;
  /** The last user turn. */
  question: string;
  /** What the stand-in says when asked outright. */
  known: Self;
  /** What it volunteers and acts on. */
  lived: Self;
}

/** Answers one kind of request, or passes with null. */
export type Skill = (situation: Situation) => string | ToolCall[] | null;
