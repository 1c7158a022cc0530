import * as z from "zod";
import { text } from "../support/fields.js";
import { checkKind, verdict } from "./kind.js";

export const judged = checkKind("judged", {
  written: { judged: text },
  stored: { text: z.string() },
  bind: (written, { fill }) => ({ text: fill(written.judged) }),
  checker: (check) => ({ words: check.text, reads: "judge", decide: () => verdict(null) }),
});
