// Reads a folder of ShareGPT conversations, one to a JSON file.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { seeded } from "../../src/support/random.js";

const fileSchema = z.object({
  id: z.string(),
  conversations: z.array(z.object({ from: z.string(), value: z.string() })),
});

/** Half are for tuning, and half for reporting. The pieces of one long conversation go to the same half. */
export function readConversations(folder, half) {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".json"))
    .sort()
    .flatMap((file) => {
      const { data } = fileSchema.safeParse(JSON.parse(readFileSync(join(folder, file), "utf8")));
      if (!data || seeded(data.id.split("_")[0])() < 0.5 !== (half === "tune")) return [];
      const turns = data.conversations.flatMap(({ from, value }, at, all) =>
        from === "gpt" && all[at - 1]?.from === "human"
          ? { conversation: data.id, asked: all[at - 1].value, text: value }
          : [],
      );
      return turns.length > 0 ? [turns] : [];
    });
}
