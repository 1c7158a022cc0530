// Rows of JSON in another program's database.
import { parseJson } from "../../support/json.js";
import { limits } from "../../support/limits.js";

/** SQL for a column's text, or null if it is too long to hold. */
export const bounded = (column: string) =>
  `CASE WHEN octet_length(${column}) <= ${limits.logRecordBytes} THEN ${column} END`;

export const jsonIn = (column: unknown) => (typeof column === "string" ? parseJson(column) : undefined);

export const unreadRow = `it is no known record, or is over ${limits.logRecordBytes / 2 ** 20} MiB`;
