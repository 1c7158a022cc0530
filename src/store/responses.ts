import { and, asc, eq, gte, sql } from "drizzle-orm";
import { type RulesGrade, rulesGradeSchema } from "../result/grade.js";
import { type Response, responseSchema, type Start, startSchema } from "../result/response.js";
import { type TappedReply, tappedReplySchema } from "../result/tap.js";
import { present } from "../support/errors.js";
import { decode, perStore, type Store } from "./store.js";
import { responses, rounds, starts } from "./tables/responses.js";
import { conditions, runs } from "./tables/runs.js";

/** One condition of one run, by the run's key. */
export type ConditionKey = { run: number; condition: number };
export type ConditionState = Pick<typeof conditions.$inferSelect, "cursor" | "failure" | "wakeAt">;

export interface StoredResponse {
  step: number;
  at: number;
  response: Response;
  rules: RulesGrade | null;
}

const run = sql.placeholder("run");
const condition = sql.placeholder("condition");
const step = sql.placeholder("step");
const at = sql.placeholder("at");
const place = { run, condition, step };
const within = (table: typeof conditions | typeof responses | typeof rounds | typeof starts) =>
  and(eq(table.run, run), eq(table.condition, condition));

const statements = perStore((db) => ({
  state: db.select().from(conditions).where(within(conditions)).prepare(),
  add: db
    .insert(responses)
    .values({ ...place, at, response: sql.placeholder("response"), rules: sql.placeholder("rules") })
    .prepare(),
  advance: db
    .update(conditions)
    .set({ cursor: sql`${conditions.cursor} + 1`, failure: null, wakeAt: null })
    .where(and(within(conditions), eq(conditions.cursor, step)))
    .prepare(),
  count: db
    .update(runs)
    .set({ stepsDone: sql`${runs.stepsDone} + 1` })
    .where(eq(runs.key, run))
    .prepare(),
  responses: db.select().from(responses).where(within(responses)).orderBy(asc(responses.step)).prepare(),
  response: db
    .select()
    .from(responses)
    .where(and(within(responses), eq(responses.step, step)))
    .prepare(),
  rounds: db
    .select()
    .from(rounds)
    .where(and(within(rounds), eq(rounds.step, step)))
    .orderBy(asc(rounds.round))
    .prepare(),
  addRound: db
    .insert(rounds)
    .values({ ...place, round: sql.placeholder("round"), reply: sql.placeholder("reply") })
    .prepare(),
  starts: db.select().from(starts).where(within(starts)).orderBy(asc(starts.key)).prepare(),
  addStart: db
    .insert(starts)
    .values({ run, condition, at, start: sql.placeholder("start") })
    .prepare(),
}));

export function conditionState(store: Store, key: ConditionKey): ConditionState {
  return present(statements(store).state.get(key), "condition");
}

export function markCondition(
  store: Store,
  key: ConditionKey,
  marks: Partial<Omit<ConditionState, "cursor">>,
): void {
  const which = and(eq(conditions.run, key.run), eq(conditions.condition, key.condition));
  store.db.update(conditions).set(marks).where(which).run();
}

/** Stores the response to a condition's next step, and no other. Call it inside a transaction. */
export function addResponse(
  store: Store,
  key: ConditionKey,
  { step, at, response, rules }: StoredResponse,
): void {
  const { add, advance, count } = statements(store);
  if (advance.run({ ...key, step }).changes !== 1)
    throw new Error(`Step ${step} is not this condition's next step.`);
  add.run({ ...key, step, at, response: JSON.stringify(response), rules: rules && JSON.stringify(rules) });
  count.run(key);
}

/** In order, from step 0, with no gaps. */
export function responsesOf(store: Store, key: ConditionKey): StoredResponse[] {
  return statements(store)
    .responses.all(key)
    .map(({ step, at, response, rules }) => ({
      step,
      at,
      response: decode(responseSchema, response),
      rules: rules === null ? null : decode(rulesGradeSchema, rules),
    }));
}

export function responseAt(store: Store, key: ConditionKey, step: number): Response | null {
  const stored = statements(store).response.get({ ...key, step });
  return stored ? decode(responseSchema, stored.response) : null;
}

export function addRound(
  store: Store,
  key: ConditionKey,
  step: number,
  round: number,
  reply: TappedReply,
): void {
  statements(store).addRound.run({ ...key, step, round, reply: JSON.stringify(reply) });
}

export function roundsOf(store: Store, key: ConditionKey, step: number): TappedReply[] {
  return statements(store)
    .rounds.all({ ...key, step })
    .map(({ reply }) => decode(tappedReplySchema, reply));
}

export function addStart(store: Store, key: ConditionKey, start: Start, at: number): void {
  statements(store).addStart.run({ ...key, at, start: JSON.stringify(start) });
}

export function startsOf(store: Store, key: ConditionKey): Start[] {
  return statements(store)
    .starts.all(key)
    .map(({ start }) => decode(startSchema, start));
}

/** By step: the time since the step before it, or since the agent started if that is later, as after a pause. */
export function elapsedMsOf(store: Store, key: ConditionKey, stored: readonly StoredResponse[]): number[] {
  const started = statements(store)
    .starts.all(key)
    .map(({ at }) => at);
  let [since, next] = [Number.NEGATIVE_INFINITY, 0];
  return stored.map(({ at }) => {
    for (; (started[next] ?? Infinity) <= at; next++) since = Math.max(since, started[next] ?? since);
    const elapsed = Number.isFinite(since) ? Math.max(0, at - since) : 0;
    since = at;
    return elapsed;
  });
}

export function hasResponseSince(store: Store, run: number, time: number): boolean {
  const since = and(eq(responses.run, run), gte(responses.at, time));
  return store.db.select({ at: responses.at }).from(responses).where(since).limit(1).get() !== undefined;
}
