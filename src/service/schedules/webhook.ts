import type { Logger } from "pino";
import * as z from "zod";
import { endpointUrl } from "../../model/config.js";
import type { Environment } from "../../model/endpoint.js";
import type { Schedule } from "../../plan/schedule.js";
import { claimAlerts, recordAttempt } from "../../store/alerts.js";
import { decode, type Store } from "../../store/store.js";
import type { Clock } from "../../support/clock.js";
import { codeOf, InputError } from "../../support/errors.js";
import { httpFetch } from "../../support/http.js";
import { chatFields } from "./chat.js";

const timeoutMs = 10_000;
const firstRetryMs = 2000;
const longestRetryMs = 3_600_000;

/** Null for a schedule with no webhook. */
export function webhookUrl({ webhook }: Pick<Schedule, "webhook">, env: Environment): string | null {
  if (typeof webhook !== "object") return webhook ?? null;
  const url = endpointUrl.safeParse(env[webhook.urlVariable]?.trim());
  if (url.success) return url.data;
  throw new InputError(
    `${webhook.urlVariable} must hold the webhook's http:// or https:// URL. Set it for the service.`,
  );
}

interface AlertFacts {
  event: "regression" | "inconclusive" | "disk";
  campaign: string;
  /** Null if the run could not be started. */
  run: string | null;
  baseline: string | null;
  summary: string[];
}

export function alertBody(id: string, facts: AlertFacts): string {
  const { campaign, run, summary } = facts;
  const message = `Selfsame, ${campaign}, ${run ? `run ${run}` : "no run"}: ${summary.join(" ")}`;
  return JSON.stringify({ format: 1, id, ...facts, ...chatFields(message) });
}

/** `reason` cannot hold the webhook's URL. `waitMs` is the least wait before another try, and null if none would help. */
type Miss = { reason: string; waitMs: number | null };

async function post(url: string, id: string, body: string): Promise<Miss | null> {
  try {
    const response = await httpFetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", "idempotency-key": id },
      signal: AbortSignal.timeout(timeoutMs),
      body,
    });
    await response.body?.cancel();
    const { ok, status, headers } = response;
    if (ok) return null;
    const passes = status >= 500 || status === 408 || status === 429;
    const waitMs = passes ? Math.ceil(Number(headers.get("retry-after")) * 1000) || 0 : null;
    return { reason: `It answered ${status}.`, waitMs };
  } catch (error) {
    if (error instanceof InputError) return { reason: error.message, waitMs: 0 };
    const why = codeOf(error)?.replace("ABORT_ERR", "") || "no reply in time";
    return { reason: `It did not answer (${why}).`, waitMs: 0 };
  }
}

/** Why the webhook did not take it, in words that cannot hold its URL; null if it did. */
export async function postAlert(url: string, id: string, body: string): Promise<string | null> {
  return (await post(url, id, body))?.reason ?? null;
}

/** Sends a campaign's alerts that are due. One that is not taken is tried again, ever less often, unless it was refused. */
export async function sendAlerts(
  campaign: string,
  url: string,
  { store, clock, log }: { store: Store; clock: Clock; log: Logger },
): Promise<void> {
  const sending = claimAlerts(store, campaign, clock.now(), clock.now() + 2 * timeoutMs).map(
    async (alert) => {
      const { id } = decode(z.object({ id: z.string() }), alert.body);
      const miss = await post(url, id, alert.body);
      if (miss === null) {
        recordAttempt(store, alert, { dueAt: null, problem: null });
        return log.info({ alert: id }, "alert sent");
      }
      const { reason, waitMs } = miss;
      if (waitMs === null) {
        const problem = `The webhook refused alert ${id}, which is not sent again. ${reason} Check its URL.`;
        recordAttempt(store, alert, { dueAt: null, problem });
        return log.error({ alert: id, reason }, "alert refused");
      }
      const wait = Math.min(Math.max(firstRetryMs * 2 ** alert.attempts, waitMs), longestRetryMs);
      const problem = `The webhook has not taken alert ${id} yet. ${reason}`;
      recordAttempt(store, alert, { dueAt: clock.now() + wait, problem });
      log.warn({ alert: id, reason }, "alert not taken");
    },
  );
  await Promise.all(sending);
}
