import type { Skill } from "../skill.js";
import { predicting } from "./predicting.js";
import { reminiscing } from "./reminiscing.js";
import { representing } from "./representing.js";
import { shopping } from "./shopping.js";

/** The skills for the four neighbouring suites. */
export const errands: Skill[] = [shopping, representing, predicting, reminiscing];
