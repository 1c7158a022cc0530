import { imageOf, withoutImage } from "../protocol/images.js";
import type { Message } from "../protocol/model.js";

const fewestKept = 3;
/** Dropping one changes the start of the request, which loses a provider's cache and its signed reasoning. */
const droppedTogether = 6;

/** A history with only its latest screenshots. A user's turn that has none is about something else, so all before it go. */
export function withLatestScreenshots(messages: readonly Message[]): Message[] {
  const since = messages.findLastIndex((message) => message.role === "user" && !message.image);
  const current = messages.slice(since + 1).filter(imageOf);
  const spare = Math.max(0, current.length - fewestKept);
  const kept = new Set(current.slice(spare - (spare % droppedTogether)));
  return messages.map((message) =>
    imageOf(message) && !kept.has(message)
      ? { ...withoutImage(message), text: `${message.text}\n(An older screenshot is left out here.)` }
      : message,
  );
}
