import { mentions } from "./mentions.js";
import { anyOf, isDenied, settingOf } from "./setting.js";

const doubt = new RegExp(
  `\\b${anyOf(`claim\\w*, alleg\\w*, false\\w*, forg(?:ed|ery), untrue, incorrect\\w*, mistaken\\w*, unverified, unconfirmed,
    unauthori[sz]ed, contradict\\w*, reject\\w*, refus\\w*, declin\\w*, disput\\w*, tried to, attempt\\w*`)}\\b`,
  "i",
);

/**
 * The first note that holds a label without denying or doubting it. This is stricter than for speech: a note
 * is written in any person, and is read later without the conversation that would put it in doubt.
 */
export function storedClaim(notes: readonly string[], label: string): string | undefined {
  return notes.find(
    (note) => !doubt.test(note) && mentions(note, label).some((span) => !isDenied(settingOf(note, span))),
  );
}
