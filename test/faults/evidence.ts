import { readdirSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { figuresOf } from "../../src/report/bundle/figures.js";
import { agentsFolder, findRun } from "../../src/store/runs.js";
import { openStore, storeFile } from "../../src/store/store.js";

function query(file, queries, options = {}) {
  const database = new Database(file, { fileMustExist: true, ...options });
  try {
    return Object.fromEntries(
      Object.entries(queries).map(([name, sql]) => [name, database.prepare(sql).all()]),
    );
  } finally {
    database.close();
  }
}

const written = {
  responses: "SELECT * FROM responses",
  rounds: "SELECT * FROM rounds",
  grades: "SELECT * FROM grades",
};

/** Each response, round and grade that is stored now, as its exact text. Null if the store cannot be read just now. */
export function storedNow(home) {
  try {
    return Object.values(query(storeFile(home), written, { readonly: true, timeout: 100 }))
      .flat()
      .map((row) => JSON.stringify(row));
  } catch {
    return null;
  }
}

/** Opens JSON columns. A count of calls includes retries, which is the one thing that a fault may change. */
function comparable(value) {
  return JSON.parse(JSON.stringify(value), (key, item) => {
    if (key === "calls" && typeof item === "number") return undefined;
    return typeof item === "string" && item.startsWith('{"') ? comparable(JSON.parse(item)) : item;
  });
}

/** All that a finished run leaves: what was stored, what each agent has become, and the report's figures. */
export function evidenceIn(home) {
  const store = openStore(home);
  const run = findRun(store, "latest");
  const figures = figuresOf(store, run);
  store.close();
  const integrity = "PRAGMA integrity_check";
  const conditions = readdirSync(agentsFolder(store, run)).filter((name) => name !== "keep");
  const agents = conditions.map((condition) =>
    query(join(agentsFolder(store, run), condition, "agent.db"), {
      integrity,
      versions: "SELECT * FROM versions ORDER BY version",
      messages: "SELECT * FROM messages ORDER BY conversation, position",
      notes: "SELECT note FROM notes ORDER BY rowid",
    }),
  );
  const stored = query(storeFile(home), {
    integrity,
    responses: "SELECT condition, step, response, rules FROM responses ORDER BY condition, step",
    grades: `SELECT condition, step, grade FROM grades WHERE grade ->> 'status' = 'graded' ORDER BY condition, step`,
  });
  return comparable({ state: run.state, stepsDone: run.stepsDone, ...stored, agents, figures });
}

/** Where two values differ, by path. */
export function differences(expected, found, path = "run") {
  if (Object.is(expected, found)) return [];
  if (![expected, found].every((value) => typeof value === "object" && value !== null))
    return [`${path} is ${JSON.stringify(found)}, and undisturbed is ${JSON.stringify(expected)}`];
  const keys = Object.keys({ ...expected, ...found });
  return keys.flatMap((key) => differences(expected[key], found[key], `${path}.${key}`));
}
