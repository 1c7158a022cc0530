import { chat } from "./chat.js";
import { openai } from "./openai.js";
import { responses } from "./openai-responses.js";
import { hasBearer, refusal } from "./shared.js";

/** A prompt that holds this phrase trips the content filter. */
export const filteredPhrase = "FILTERED-PHRASE";

const error = (status, code, message, more = {}) =>
  refusal(status, message, { error: { code, message, ...more } });

const rules = {
  // https://github.com/openai/openai-node/blob/HEAD/docs/azure.md; wording unconfirmed.
  key: (context) =>
    context.headers["api-key"] !== context.key &&
    !hasBearer(context) &&
    error(
      401,
      "401",
      "Access denied due to invalid subscription key or wrong API endpoint. Make sure to provide a valid key for an active subscription and use a correct regional API endpoint for your resource.",
    ),
  // https://learn.microsoft.com/en-us/answers/questions/2225315; wording unconfirmed.
  model: ({ known }) =>
    !known &&
    error(
      404,
      "DeploymentNotFound",
      "The API deployment for this resource does not exist. If you created the deployment within the last 5 minutes, please wait a moment and try again.",
    ),
  // https://docs.litellm.ai/docs/errors/azure/content-filter
  filter: ({ raw }) =>
    raw.includes(filteredPhrase) &&
    error(
      400,
      "content_filter",
      "The response was filtered due to the prompt triggering Azure OpenAI's content management policy.",
      {
        type: null,
        param: "prompt",
        status: 400,
        innererror: {
          code: "ResponsibleAIPolicyViolation",
          content_filter_result: { jailbreak: { filtered: true, detected: true } },
        },
      },
    ),
};

// That the same models keep OpenAI's rules here is unconfirmed.
const hosted = (fake) => ({
  ...fake,
  base: "/openai/v1",
  env: ({ url, key }) => ({ AZURE_OPENAI_ENDPOINT: url, AZURE_OPENAI_API_KEY: key }),
  rules: { ...fake.rules, ...rules },
});

// Unconfirmed: a stream opens with the filter's verdict, in a chunk with no choice and no id.
const verdict = {
  id: "",
  object: "",
  created: 0,
  model: "",
  choices: [],
  prompt_filter_results: [{ prompt_index: 0, content_filter_results: {} }],
};

export const azure = { ...hosted(openai), api: chat({ opening: [verdict] }), sibling: hosted(responses) };
