import { timingSafeEqual } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../../model/endpoint.js";
import { InputError } from "../../support/errors.js";
import { sha256 } from "../../support/hash.js";
import { newToken } from "../../support/token.js";

/** Tells whether a token is the right one. */
export type TokenCheck = (token: string) => boolean;

function checkAgainst(hash: string): TokenCheck {
  return (token) => timingSafeEqual(Buffer.from(sha256(token)), Buffer.from(hash));
}

export const checkOf = (token: string): TokenCheck => checkAgainst(sha256(token));

export function bearerOf(header: string | undefined): string | null {
  return /^Bearer +(\S+)$/i.exec(header ?? "")?.[1] ?? null;
}

/** Null if the variable is unset or empty. */
export function tokenIn(env: Environment, variable: string): string | null {
  const token = env[variable]?.trim() || null;
  if (token === null || /^[\x21-\x7e]+$/.test(token)) return token;
  throw new InputError(
    `${variable} holds a space or another character that a header cannot carry. Set it again.`,
  );
}

/** The token from the environment, or else one made at the first start. Only its hash is kept, so it is shown once. */
export function serviceToken(env: Environment, home: string): { check: TokenCheck; made: string | null } {
  const given = tokenIn(env, "SELFSAME_TOKEN");
  if (given !== null) return { check: checkOf(given), made: null };
  const file = join(home, "token.sha256");
  const kept = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  if (/^[0-9a-f]{64}$/.test(kept)) return { check: checkAgainst(kept), made: null };
  const made = newToken();
  writeFileSync(file, `${sha256(made)}\n`, { mode: 0o600 });
  return { check: checkOf(made), made };
}

export function workerToken(env: Environment): string {
  const token = tokenIn(env, "SELFSAME_WORKER_TOKEN");
  if (token !== null) return token;
  throw new InputError(
    "Workers need a token. Set SELFSAME_WORKER_TOKEN to the same secret for the service and each worker.",
  );
}
