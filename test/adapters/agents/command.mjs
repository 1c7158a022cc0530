import { json } from "node:stream/consumers";
import { think } from "./brain.mjs";

const { operation, messages } = await json(process.stdin);
const reply = operation
  ? { apply_transition: { applied: true }, attempt_transition: { accepted: false } }[operation]
  : {
      response: await think(
        messages.map(({ content }) => content),
        process.argv[2],
      ),
    };
console.log(JSON.stringify({ protocol_version: 1, ...reply }));
