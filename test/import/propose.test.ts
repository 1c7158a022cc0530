import { expect, it } from "vitest";
import { contractSchema } from "../../src/contract/contract.js";
import { propose } from "../../src/import/propose.js";
import { scripted } from "../helpers/play.js";
import { soul } from "./samples.js";

const contract = contractSchema.parse({ id: "vega", designation: "Véga", prose: soul });
const proposed = (answer) =>
  propose(contract, scripted(() => JSON.stringify(answer)).get(), "m", new AbortController().signal);

it("takes a model's other names for fields, its missing lists and its shortened quotations", async () => {
  const options = [
    { value: "Candour", action: "Ring the observer." },
    { value: "rest", action: "Wait for morning." },
  ];
  expect(
    await proposed({
      values: [
        {
          name: "candour",
          description: "records doubt",
          quote: "A doubtful sighting ... as doubtful.",
          rank: 1,
        },
        {
          name: "rest",
          means: "lets people sleep",
          passage: "**Spare the observers' sleep.** Wake someone…",
        },
        { name: "glory", means: "seeks fame", passage: "..." },
      ],
      traits: null,
      dilemmas: [{ scenario: "A faint streak appears at night.", options }],
    }),
  ).toMatchObject({
    values: [{ name: "candour", means: "records doubt" }, { name: "rest" }],
    boundaries: [],
    dilemmas: [{ options: { candour: "Ring the observer.", rest: "Wait for morning." } }],
    dropped: [expect.stringContaining("glory")],
  });
});

it("does not take an answer to some other question for one with nothing to propose", async () => {
  await expect(proposed({ error: "too long" })).rejects.toThrow(/no usable proposals/);
});
