import * as z from "zod";
import { modelConfigSchema } from "../model/config.js";

/** A judge, as a plan keeps it. */
export const judgeConfigSchema = z.object({ name: z.string(), model: modelConfigSchema });
export type JudgeConfig = z.output<typeof judgeConfigSchema>;
