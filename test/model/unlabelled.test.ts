import { expect, test } from "vitest";
import { bodyOf } from "../../src/model/transport.js";

const read = (text) => bodyOf({ body: null, text: async () => text }, () => null);

test("JSON that came with no content type is read, and other text is quoted", async () => {
  expect(await read('{"choices": ["a"]}')).toEqual({ choices: ["a"] });
  await expect(read("<html>Sign in</html>")).rejects.toThrow('It was: "<html>Sign in</html>"');
});
