import * as z from "zod";
import { capsSchema, units } from "../plan/budget.js";

const cap = new RegExp(`^(${units.join("|")})=(\\d+\\.?\\d*|\\.\\d+)$`);

/** `--budget calls=500`, once for each unit. */
export const budgetFlag = z
  .array(z.string().regex(cap, "must be calls=N, tokens=N or money=N."))
  .default([])
  .transform((given) => {
    const caps = given.map((one) => one.split("=")).map(([unit, amount]) => [unit, Number(amount)]);
    return Object.fromEntries(caps);
  })
  .pipe(capsSchema);
