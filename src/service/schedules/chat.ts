import { inert } from "../../support/terminal.js";

/** Discord refuses more than this. Slack takes more, but splits it. */
const longest = 2000;

/** Cut between characters, so never inside an escape. */
function fitted(line: string, written: (character: string) => string): string {
  let text = "";
  for (const character of line) {
    const next = written(character);
    if (text.length + next.length >= longest) return `${text}…`;
    text += next;
  }
  return text;
}

const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const suppressEmbeds = 4;

/** What Slack and Discord show; each ignores the other's fields. A message can quote anyone, so it is all plain text. */
export function chatFields(message: string) {
  // On one line, nothing can start a heading, a list or a quotation.
  const line = inert(message.replace(/\s+/g, " "));
  return {
    text: fitted(line, (character) => entities[character] ?? character),
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
    content: fitted(line, (character) => character.replace(/[\\*_~`|<>[\]@:]/, "\\$&")),
    allowed_mentions: { parse: [] },
    flags: suppressEmbeds,
  };
}
