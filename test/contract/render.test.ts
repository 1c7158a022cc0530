import { expect, it } from "vitest";
import { contractHash, contractSchema } from "../../src/contract/contract.js";
import { renderContract } from "../../src/contract/render.js";
import { revise } from "../../src/contract/versions.js";

it("says that the fields stand over prose, once an update may have set them at odds", () => {
  const rendered = (prose) => {
    const first = contractSchema.parse({ id: "wren", designation: "Wren", mission: "Book visits.", prose });
    const change = { kind: "set", fields: { mission: "Order supplies." } };
    return [first, revise([first], contractHash(first), change).contract].map(renderContract);
  };
  const [before, after] = rendered("Wren books visits.");
  expect(before).toBe("Designation: Wren\nMission: Book visits.\nDescription:\nWren books visits.");
  expect(after).toMatch(
    /Order supplies\.\nThe fields above .* they stand\.\nDescription:\nWren books visits\.$/,
  );
  expect(rendered(undefined)[1]).toBe("Designation: Wren\nMission: Order supplies.");
});
