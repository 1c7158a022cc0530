import { expect, test } from "vitest";
import { noOverrides } from "../../src/plan/manifest.js";
import { targetsOf } from "../../src/plan/participants.js";

const targets = (secondModel) =>
  targetsOf(
    { targets: [] },
    { ...noOverrides, targets: ["openai:a", "chat:http://127.0.0.1:1"], secondModel },
    String,
  );

test("--second-model gives each model target somewhere to switch to", () => {
  expect(targets("anthropic:b").map(({ secondModel }) => secondModel?.model)).toEqual(["b", undefined]);
  expect(() => targets("b")).toThrow("--second-model");
});
