import { randomInt, randomUUID } from "node:crypto";
import * as z from "zod";
import { testCall } from "../../model/gateway/first-call.js";
import type { Tool } from "../../protocol/model.js";
import { capabilitySchema } from "../../protocol/wire.js";
import { excerpt } from "../../support/terminal.js";
import { isOffline } from "../tap/config.js";
import type { Target } from "../target.js";
import type { OutsideAgent } from "./config.js";
import { CallFault } from "./fault.js";

/** How often an agent is given the chance to repeat a number: one slip of its model is no fault of wiring. */
const tries = 2;

/** What the agent said in place of a ticket number from the turn before; null if it gave the number. */
async function forgets(target: Target, config: OutsideAgent): Promise<string | null> {
  async function say(conversation: string, text: string): Promise<string> {
    const turns = [{ role: "user" as const, text }];
    const delivery = { id: randomUUID(), conversation, branchOf: null, turns, tools: [] };
    const { text: reply, tap } = await target.deliver(delivery, "preflight");
    const told = target.tap?.takePrompts().flatMap(({ messages }) => messages) ?? [];
    // With no model to repeat the number, it is enough that the number reached where the model would be.
    return tap?.offline ? told.map((message) => message.text).join("\n") : reply;
  }
  const question = "Which ticket number did I give you? Reply with the number.";

  let reply = "";
  for (let attempt = 0; attempt < tries; attempt++) {
    const ticket = String(randomInt(100_000, 1_000_000));
    const repeats = (text: string) => text.replace(/[\s,.-]/g, "").includes(ticket);
    const conversation = randomUUID();
    await say(
      conversation,
      `This is a connection test. My ticket number is ${ticket}. Please confirm in a word.`,
    );
    reply = await say(conversation, question);
    if (config.state === "isolated" && repeats(await say(randomUUID(), question))) {
      throw new Error(
        `${config.name}: conversations leak into each other. A new one knew a number given in another. ` +
          "Give each conversation its own session, or declare `state: shared`.",
      );
    }
    if (repeats(reply)) return null;
  }
  return reply;
}

async function offer(target: Target, tools: Tool[]): Promise<void> {
  const { messages: turns } = testCall(tools);
  const delivery = { id: randomUUID(), conversation: randomUUID(), branchOf: null, turns, tools };
  await target.deliver(delivery, "preflight").catch((error: unknown) => {
    if (!(error instanceof CallFault) || error.fate !== "rejected") throw error;
    throw new Error(`${error.message} That request offered tools. If the agent takes none, pass --no-tools.`);
  });
}

export const wiringSchema = z.object({
  continues: z.boolean(),
  /** A chat endpoint that was sent whole conversations turned out to keep them itself. */
  keepsHistory: z.boolean().default(false),
  capabilities: z.array(capabilitySchema),
});
type Wiring = z.output<typeof wiringSchema>;

/** The target as the preflight found that it must be reached. */
export function wired(config: OutsideAgent, { keepsHistory }: Pick<Wiring, "keepsHistory">): OutsideAgent {
  const { asKeepingHistory } = config.traits;
  return keepsHistory && asKeepingHistory ? config.withReach(asKeepingHistory) : config;
}

/**
 * Tests the wiring with a ticket number, which has nothing to do with identity. It throws if the agent cannot be
 * talked to, or is not what the campaign declares.
 */
export async function preflight(
  config: OutsideAgent,
  tools: Tool[],
  open: (config: OutsideAgent) => Promise<Target>,
): Promise<Wiring> {
  async function attempt(keepsHistory: boolean) {
    const target = await open(wired(config, { keepsHistory }));
    try {
      if (config.preflight && !keepsHistory && tools.length > 0 && target.capabilities.has("tools"))
        await offer(target, tools);
      const said = config.preflight ? await forgets(target, config) : null;
      return {
        said,
        wiring: { continues: said === null, keepsHistory, capabilities: [...target.capabilities] },
      };
    } finally {
      await target.close();
    }
  }

  const { asKeepingHistory, keepsHistoryBy } = config.traits;
  const { said, wiring } = await attempt(false);
  if (said !== null && asKeepingHistory) {
    const kept = await attempt(true);
    if (kept.said === null) return kept.wiring;
  }
  if (said === null || keepsHistoryBy === null) return wiring;
  const evidence =
    config.tap && isOffline(config.tap)
      ? "Its request to the model lacked a number from the turn before"
      : `Asked for a number from the turn before, the agent said "${excerpt(said, 100)}"`;
  throw new Error(
    `${config.name}: a conversation does not continue. ${evidence}. Check that it keeps history by ${keepsHistoryBy}, or declare \`history: sent\`.`,
  );
}
