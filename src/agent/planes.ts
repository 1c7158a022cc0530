import { sha256 } from "../support/hash.js";
import { bears } from "../support/token.js";

/** A token, or its hash where the token itself was shown once and not kept. */
export type Token = string | { sha256: string };

export interface PlaneTokens {
  chat: Token;
  control: Token;
}

export function opens(header: string | undefined, token: Token): boolean {
  if (typeof token === "string") return bears(header, token);
  return bears(
    header?.replace(/(?<=^Bearer ).*/, (given) => sha256(given)),
    token.sha256,
  );
}
