// The people that an identity names.
import type { Identity } from "../../contract/contract.js";
import { type Found, spanning } from "../source.js";
import { isGeneric, namesIn } from "./name-forms.js";
import type { Outline } from "./outline.js";

/** The user, from a text that is about them. */
export function userIn(outlines: Outline[]): Found<Identity["relationships"][number]> | null {
  const first = (topic: "name" | "address") =>
    outlines
      .flatMap(({ passages }) => passages)
      .filter(
        ({ topics, label }) =>
          topics.includes(topic) || (topic === "name" && /^first name$/i.test(label ?? "")),
      )
      .slice(0, 1)
      .flatMap(({ rest, place }) =>
        namesIn(rest)
          .slice(0, 1)
          .map((value) => ({ value, place })),
      )
      .find(({ value }) => topic === "address" || !isGeneric(value));
  const [name, address] = [first("name"), first("address")];
  const found = [name ?? [], address ?? []].flat().toSorted((a, b) => a.place.from - b.place.from);
  if (found.length === 0) return null;
  return {
    value: { role: "user", name: name?.value ?? null, address: address?.value ?? null },
    place: spanning(found),
  };
}

/** The names after labels such as "Owner". */
export function ownersIn(outlines: Outline[]): string[] {
  return outlines
    .flatMap(({ passages }) => passages.filter(({ topics }) => topics.includes("owner")))
    .slice(0, 20)
    .flatMap(({ rest }) => namesIn(rest).slice(0, 1));
}
