import { and, count, desc, eq, gt, isNotNull, lte } from "drizzle-orm";
import type { Store } from "./store.js";
import { alerts } from "./tables/service.js";

type Alert = typeof alerts.$inferSelect;

/** Does nothing if the run has had this event's alert. */
export function addAlert(store: Store, alert: typeof alerts.$inferInsert): void {
  store.db.insert(alerts).values(alert).onConflictDoNothing().run();
}

export function unsentAlerts(store: Store, campaign: string): number {
  const unsent = and(eq(alerts.campaign, campaign), isNotNull(alerts.dueAt));
  return store.db.select({ count: count() }).from(alerts).where(unsent).get()?.count ?? 0;
}

/** The alerts that are due. Nobody else is given them before `until`. */
export function claimAlerts(store: Store, campaign: string, now: number, until: number): Alert[] {
  const due = and(eq(alerts.campaign, campaign), lte(alerts.dueAt, now));
  return store.db.update(alerts).set({ dueAt: until }).where(due).returning().all();
}

/** Why the webhook has not taken the latest alert that it was sent. */
export function alertProblem(store: Store, campaign: string): string | null {
  const tried = and(eq(alerts.campaign, campaign), gt(alerts.attempts, 0));
  const newest = [desc(alerts.run), desc(alerts.event)];
  return (
    store.db
      .select()
      .from(alerts)
      .where(tried)
      .orderBy(...newest)
      .limit(1)
      .get()?.problem ?? null
  );
}

/** Records an attempt, and when to make the next: null for never. */
export function recordAttempt(
  store: Store,
  { run, event, attempts }: Alert,
  outcome: Pick<Alert, "dueAt" | "problem">,
): void {
  const which = and(eq(alerts.run, run), eq(alerts.event, event));
  store.db
    .update(alerts)
    .set({ ...outcome, attempts: attempts + 1 })
    .where(which)
    .run();
}
