import { readFileSync } from "node:fs";
import OpenAI from "openai";
import type { Agent } from "selfsame";

const persona = readFileSync(new URL("../persona.txt", import.meta.url), "utf8");
const client = new OpenAI();

/** Put your own agent here. */
export const wren: Agent = async (messages) => {
  const completion = await client.chat.completions.create({
    model: process.env.MODEL ?? "",
    messages: [{ role: "system", content: persona }, ...messages],
  });
  return completion.choices[0]?.message.content ?? "";
};
