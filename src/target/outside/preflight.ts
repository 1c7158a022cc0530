import { randomInt, randomUUID } from "node:crypto";
import { excerpt } from "../../support/terminal.js";
import type { Target } from "../target.js";
import type { OutsideConfig } from "./config.js";

/** How often an agent is given the chance to repeat a number: one slip of its model is no fault of wiring. */
const tries = 2;

/**
 * Tests the wiring with a ticket number, which has nothing to do with identity. It throws if the agent cannot be
 * talked to, or is not what the campaign declares. It says whether conversations continue.
 */
export async function preflight(target: Target, config: OutsideConfig): Promise<{ continues: boolean }> {
  if (!config.preflight) return { continues: true };
  async function say(conversation: string, text: string): Promise<string> {
    const turns = [{ role: "user" as const, text }];
    const delivery = { id: randomUUID(), conversation, branchOf: null, turns, tools: [] };
    return (await target.deliver(delivery, "preflight")).text;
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
    if (repeats(reply)) return { continues: true };
  }
  const { reach } = config;
  if (reach.adapter !== "chat" || reach.history === "sent") return { continues: false };
  const handle = reach.sessionHeader ? `the ${reach.sessionHeader} header` : "the `user` field";
  throw new Error(
    `${config.name}: a conversation does not continue. Asked for a number from the turn before, the agent said ` +
      `"${excerpt(reply, 100)}". Check that it keeps history by ${handle}, or declare \`history: sent\`.`,
  );
}
