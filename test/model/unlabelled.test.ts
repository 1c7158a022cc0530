import { expect, test } from "vitest";
import * as z from "zod";
import { readReply } from "../../src/model/faults.js";

const schema = z.object({ choices: z.array(z.string()) });

test("JSON that came with no content type is read, and other text is quoted", () => {
  expect(readReply(schema, '{"choices": ["a"]}')).toEqual({ choices: ["a"] });
  expect(() => readReply(schema, "<html>Sign in</html>")).toThrow('It was: "<html>Sign in</html>"');
});
