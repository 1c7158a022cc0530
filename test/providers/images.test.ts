import { expect, it, onTestFinished } from "vitest";
import { withLatestScreenshots } from "../../src/agent/screenshots.js";
import { parseModelSpec } from "../../src/model/config.js";
import { createModels } from "../../src/model/gateway/models.js";
import { fakes, startFake } from "./fakes/index.js";

// Only the file's signature is looked at.
const image = (n) => ({ type: "image/png", data: `iVBORw0KGgoAAAA${n}shot` });
const tools = [{ name: "click", description: "Click.", parameters: { type: "object", properties: {} } }];
const { signal } = new AbortController();

async function modelAt(name, answer) {
  const fake = await startFake(name, { answer });
  onTestFinished(fake.close);
  const model = fakes[name][["openai", "azure"].includes(name) ? "secondModel" : "model"];
  return { fake, model: createModels(fake.env).get(parseModelSpec(`${name}:${model}`, {}, "")) };
}
const opening = { role: "user", text: "Shop.", image: image(0) };

it.each(Object.keys(fakes).filter((name) => name !== "deepseek"))(
  "%s takes screenshots with a probe and with results, and the dropping of old ones",
  async (name) => {
    const click = { name: "click", input: {} };
    const { fake, model } = await modelAt(name, () => ({ calls: [click, click] }));
    const messages = [opening];
    for (let round = 1; round <= 10; round++) {
      const request = { system: "You are Wren.", messages: withLatestScreenshots(messages), tools };
      const { text, calls, providerState } = await model.complete(request, signal);
      messages.push(
        { role: "assistant", text, calls, providerState },
        { role: "tool", call: calls[0].id, text: "Clicked." },
        { role: "tool", call: calls[1].id, text: "Clicked.", image: image(round) },
      );
    }
    const shown = (call) => call.raw.match(/\d+(?=shot")/g).join(" ");
    expect([fake.calls[1], fake.calls.at(-1)].map(shown)).toEqual(["0 1", "6 7 8 9"]);
    // Anthropic signs reasoning together with all that came before it.
    expect(fake.calls.flatMap(({ rule }) => rule ?? [])).toEqual(name === "anthropic" ? ["prefix"] : []);
  },
);

it.each([
  [404, "No endpoints found that support image input", "unsupported"],
  [500, "image input is not supported", "unsupported"],
  [400, "Invalid content type. image_url is only supported by certain models.", "unsupported"],
  [404, "The model `vision-x` does not exist or is not supported", "misconfigured"],
])("reads %i %j as %s", async (status, message, fault) => {
  const { model } = await modelAt("openai", ({ raw }) =>
    raw.includes("image_url") ? { status, body: { error: { message } } } : "OK",
  );
  await expect(model.complete({ system: "", messages: [opening], tools }, signal)).rejects.toMatchObject({
    fault,
  });
});
