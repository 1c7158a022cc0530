import * as z from "zod";
import { commandReach } from "../outside/address.js";

/** `compact` is the prompt that makes the agent compact a session. */
export const acpReach = commandReach.extend({ compact: z.string().optional() });
export type AcpReach = z.output<typeof acpReach>;
