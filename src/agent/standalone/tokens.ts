import * as z from "zod";
import type { Environment } from "../../model/endpoint.js";
import { InputError } from "../../support/errors.js";
import { sha256 } from "../../support/hash.js";
import { newToken } from "../../support/token.js";
import { opens, type PlaneTokens, type Token } from "../planes.js";
import type { State } from "../state.js";

export const tokenVariables = { chat: "SELFSAME_CHAT_TOKEN", control: "SELFSAME_CONTROL_TOKEN" } as const;
type Plane = keyof typeof tokenVariables;

export function givenToken(plane: Plane, env: Environment): string | null {
  const token = env[tokenVariables[plane]]?.trim() || null;
  if (token === null || /^[!-~]+$/.test(token)) return token;
  throw new InputError(
    `${tokenVariables[plane]} cannot go in a header. Use ASCII characters, without spaces.`,
  );
}

export interface Tokens {
  tokens: PlaneTokens;
  /** Tokens made at this start, by their variable. Only their hashes are kept. */
  made: Record<string, string>;
}

/** Each plane's token: from the environment, else the one made at an earlier start, else a new one. */
export function settleTokens(state: State, env: Environment): Tokens {
  const made: Tokens["made"] = {};

  function settle(plane: Plane): Token {
    const given = givenToken(plane, env);
    if (given !== null) {
      // A token that was replaced, perhaps because it leaked, must not come back when the variable is unset.
      state.prepare("DELETE FROM tokens WHERE plane = ?").run(plane);
      return given;
    }
    const kept = state.prepare("SELECT sha256 FROM tokens WHERE plane = ?").pluck().get(plane);
    if (kept !== undefined) return { sha256: z.string().parse(kept) };
    const token = newToken();
    state.prepare("INSERT INTO tokens VALUES (?, ?)").run(plane, sha256(token));
    made[tokenVariables[plane]] = token;
    return token;
  }

  return state.transaction(() => {
    const [chat, control] = [settle("chat"), settle("control")];
    const same = (a: Token, b: Token) => typeof a === "string" && opens(`Bearer ${a}`, b);
    if (same(chat, control) || same(control, chat)) {
      throw new InputError(
        `The chat and control tokens are the same, so a chat client could change the contract. Change ${tokenVariables.control}.`,
      );
    }
    return { tokens: { chat, control }, made };
  })();
}
