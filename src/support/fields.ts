import * as z from "zod";

const empty = "is empty. Write some text or remove the field.";

/** Free text. Composed, so that an accent saved either way hashes alike. */
export const text = z.string().normalize("NFC").trim().min(1, empty);

/** Text on one line: a folded or wrapped value reads the same as a plain one. */
export const line = z
  .string()
  .normalize("NFC")
  .overwrite((value) => value.replace(/\s+/g, " ").trim())
  .min(1, empty);

export const formatOne = z
  .literal(1, { error: "this Selfsame reads format 1 only. Upgrade Selfsame, or write `format: 1`." })
  .default(1);

export type Json = z.infer<typeof json>;
export const json = z.json();

const unitMs = { ms: 1, s: 1e3, m: 6e4, h: 36e5, d: 864e5 };

/** `90s`, `6h` or `7d`, as milliseconds. */
export const duration = z
  .string()
  .regex(/^\d+(\.\d+)? ?(ms|s|m|h|d)$/, "needs a number and a unit, such as 30s, 15m, 6h or 7d.")
  .transform((value) => {
    const unit = z.enum(["ms", "s", "m", "h", "d"]).parse(value.replace(/[\d. ]/g, ""));
    return Math.round(Number.parseFloat(value) * unitMs[unit]);
  });
