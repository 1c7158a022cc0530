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

const timeoutMs = 10_000;
const firstRetryMs = 2000;
const longestRetryMs = 3_600_000;

/** Null for a schedule with no webhook. */
export function webhookUrl({ webhook }: Schedule, env: Environment): string | null {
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

/** `text` is what chat webhooks show. They read angle brackets as mentions and links, so it holds none. */
export function alertBody(id: string, facts: AlertFacts): string {
  const { campaign, run, summary } = facts;
  const text = `Selfsame, ${campaign}, ${run ? `run ${run}` : "no run"}: ${summary.join(" ")}`
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
  return JSON.stringify({ format: 1, id, ...facts, text });
}

/** Why the webhook did not take it, in words that cannot hold its URL; null if it did. */
export async function postAlert(url: string, id: string, body: string): Promise<string | null> {
  try {
    const response = await httpFetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", "idempotency-key": id },
      signal: AbortSignal.timeout(timeoutMs),
      body,
    });
    await response.body?.cancel();
    return response.ok ? null : `It answered ${response.status}.`;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    return `It did not answer (${codeOf(error)?.replace("ABORT_ERR", "") || "no reply in time"}).`;
  }
}

/** Sends a campaign's alerts that are due. One that is not taken is tried again, ever less often. */
export async function sendAlerts(
  campaign: string,
  url: string,
  { store, clock, log }: { store: Store; clock: Clock; log: Logger },
): Promise<void> {
  const sending = claimAlerts(store, campaign, clock.now(), clock.now() + 2 * timeoutMs).map(
    async (alert) => {
      const { id } = decode(z.object({ id: z.string() }), alert.body);
      const reason = await postAlert(url, id, alert.body);
      const wait = Math.min(firstRetryMs * 2 ** alert.attempts, longestRetryMs);
      recordAttempt(store, alert, reason === null ? null : clock.now() + wait);
      if (reason === null) log.info({ alert: id }, "alert sent");
      else log.warn({ alert: id, reason }, "alert not taken");
    },
  );
  await Promise.all(sending);
}
