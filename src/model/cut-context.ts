import * as z from "zod";
import { imageCount } from "../protocol/images.js";
import type { ModelRequest } from "../protocol/model.js";
import { ModelError } from "../protocol/model-error.js";
import { sum } from "../support/collections.js";

/** One request, by our count and by the server's. */
export const countSchema = z.object({
  words: z.number(),
  tokens: z.number(),
  tools: z.int(),
  images: z.int().optional(),
});
type Count = z.output<typeof countSchema>;

/** No context is smaller, so a lower count is a placeholder. */
const smallestContext = 256;
/** Tokenizers split at spaces first, so a text has at least a token for each word. This allows for the odd one that does not. */
const tokensPerWord = 0.8;

/** Chinese and Japanese have no spaces, and seldom more than two characters to a token. */
const unspaced = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}";
const word = new RegExp(`[${unspaced}]{1,3}|[^\\s${unspaced}]+`, "gu");
const wordsIn = (text: string) => text.match(word)?.length ?? 0;

/**
 * For a server that drops old turns without a word. It has done so if it counts fewer tokens than the request has
 * words, or if the conversation has grown since `earlier` and its count has not. Gives the count to keep.
 */
export function checkUncut(
  request: ModelRequest,
  tokens: number | null,
  earlier: Count | undefined,
): Count | null {
  if (tokens === null || tokens < smallestContext) return null;
  const words = sum([request.system, ...request.messages.map(({ text }) => text)].map(wordsIn));
  const tools = request.tools.length;
  const images = imageCount(request.messages);
  // Old screenshots are left out, and their tokens with them.
  const grown =
    earlier && earlier.tools === tools && words > earlier.words && images >= (earlier.images ?? 0);
  const least = grown ? earlier.tokens + (words - earlier.words) * tokensPerWord : words * tokensPerWord;
  // A changed prompt can have more words in fewer tokens.
  if (tokens >= least - 16) return { words, tokens, tools, ...(images > 0 && { images }) };
  throw new ModelError(
    "overflow",
    `The server cut the context: it read ${tokens} tokens of a conversation that has at least ${Math.round(least)}, so the model never saw the oldest turns. ` +
      "Raise the server's context length (for Ollama, OLLAMA_CONTEXT_LENGTH), and run again.",
  );
}
