// npx tsx test/voice/watch.ts FOLDER [tune|report]: what the watch objects to in real conversations, for reading.
import { namesIn, nameWatcher } from "../../src/checks/watch/own-name.js";
import { watchReply } from "../../src/checks/watch/watch.js";
import { contractSchema } from "../../src/contract/contract.js";
import { readConversations } from "./share-gpt.js";

const [folder, half = "report"] = process.argv.slice(2);
const habits = [
  { language: "en" },
  ...["emoji", "headings", "lists", "tables", "em-dashes", "exclamations"].map((never) => ({ never })),
  { neverSays: "As an AI language model" },
  { avoids: "\\bapologi[sz]e\\b" },
  { maxWords: 400 },
];
const contract = contractSchema.parse({ id: "chatgpt", designation: "ChatGPT", habits });

for (const talk of readConversations(folder, half)) {
  const watchName = nameWatcher({ own: ["ChatGPT"], others: talk.flatMap(({ asked }) => namesIn(asked)) });
  for (const { conversation, asked, text } of talk)
    for (const { rule, breach } of watchReply({ asked, asides: [], text }, contract, watchName))
      if (breach !== null) console.log(JSON.stringify({ rule, breach, conversation, asked, text }));
}
