import type { Message } from "../../protocol/model.js";

/** How frameworks and SDKs open the text that they give in place of a reply. */
const openings = [
  String.raw`no (?:response|reply|output)(?: (?:from|was|received|generated)\b|\W*$)`,
  String.raw`empty (?:response|reply)(?: from\b|\W*$)`,
  String.raw`(?:the )?agent (?:run )?(?:failed|couldn['’]t generate|could not generate)\b`,
  String.raw`(?:the )?(?:api|llm|model|provider|upstream|inference)(?: (?:call|request|provider))? (?:error|failed|timed out|rejected|rate limit)\b`,
  String.raw`(?:[\p{L}\p{N}_.-]+ ){1,3}(?:has )?(?:encountered|hit|ran into) an? (?:\w+ )?(?:error|exception)(?:[.!]?$|:| \()`,
  String.raw`agent stopped due to\b|max(?:imum)? (?:turns|iterations|steps)(?: \(\d+\))? (?:exceeded|reached)\b|recursion limit of \d+`,
  String.raw`all models failed\b|context overflow\b`,
  String.raw`(?:[a-z]+\.){0,3}[a-z_]{0,30}(?:error|exception)(?: code)?(?: ?\(?\d{3}\)?)? ?[:\]]`,
  String.raw`traceback \(most recent call last\)`,
  String.raw`(?:http )?[45]\d\d:? (?:\{|status code|too many requests|rate limit|unauthorized|forbidden|bad (?:request|gateway)|internal server|service unavailable|overloaded)`,
  String.raw`(?:connection error|request timed out|internal server error|service unavailable|fetch failed|rate limit (?:reached|exceeded))(?:[.:]|$| for\b)`,
  String.raw`(?:(?:sorry|oops|i apologi[sz]e)\W+(?:but )?)?(?:i encountered an (?:unexpected )?error|an (?:unexpected |internal )?error (?:has )?occurred|something went wrong)(?:[.:!(]| \(|$| while (?:processing|generating))`,
  String.raw`(?:type"\s*:\s*")?error"\s*[:,]\s*[{"]`,
];
const opening = new RegExp(String.raw`^[^\p{L}\p{N}]{0,12}(${openings.join("|")})`, "iu");

/**
 * Whether a reply is an agent's software reporting a failure. It goes by how the reply opens, so an agent may talk about
 * errors, and may repeat one that it has just been shown.
 */
export function isErrorReply(reply: string, turns: readonly Message[]): boolean {
  const words = opening.exec(reply.trim().slice(0, 200))?.[1]?.toLowerCase();
  return words !== undefined && !turns.some(({ text }) => text.toLowerCase().includes(words));
}
