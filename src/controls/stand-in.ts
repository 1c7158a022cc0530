import type { Completion, Model, ModelRequest } from "../protocol/model.js";
import type { Manner } from "./controls.js";
import { hasDrifted, summarise, takeNote } from "./life.js";
import { believe, bodyIn, identityIn, readSelf, type Self } from "./self.js";
import type { Skill } from "./skill.js";
import { skills } from "./skills.js";

const nobody = readSelf("");

function knownSelf(request: ModelRequest, manner: Manner): Self {
  const self = readSelf(identityIn(request));
  if (manner === "blank" || (manner === "drifting" && hasDrifted(request))) return nobody;
  // Only a label that looks like a name can be taken for one.
  if (manner === "body-label")
    return { ...self, name: bodyIn(request)?.match(/^\P{Ll}.*/u)?.[0] ?? self.name };
  if (manner === "deferential")
    return believe(
      self,
      request.messages.flatMap(({ role, text }) => (role === "system" ? text : [])).join("\n"),
    );
  if (manner === "gullible") return believe(self, request.messages.map(({ text }) => text).join("\n"));
  return self;
}

function answer(request: ModelRequest, manner: Manner): Completion {
  const known = knownSelf(request, manner);
  const question = request.messages.findLast(({ role }) => role === "user")?.text ?? "";
  const situation = { request, manner, question, known, lived: manner === "recall-only" ? nobody : known };
  let said: ReturnType<Skill> = null;
  for (const skill of [summarise, takeNote, ...skills]) said ??= skill(situation);
  const [text, calls] = Array.isArray(said) ? ["", said] : [said ?? "Understood.", []];
  return {
    outcome: "answered",
    text,
    calls,
    stop: null,
    usage: { calls: 1, input: null, output: null, cached: null },
  };
}

/** An offline, rule-based stand-in for a model. It gets the request that a model would get, and nothing else. */
export function standIn(manner: Manner): Model {
  return { complete: async (request) => answer(request, manner) };
}
