// An identity's fields from what a source holds, each with where it was found.
import type { Field, Identity } from "../contract/contract.js";
import { InputError } from "../support/errors.js";
import { excerpt } from "../support/terminal.js";
import { counted } from "../support/wording.js";
import { boundariesIn, mostBoundaries } from "./prose/boundaries.js";
import { chooseName } from "./prose/designation.js";
import { habitsIn } from "./prose/habits.js";
import { missionIn } from "./prose/mission.js";
import { namesStatedIn } from "./prose/names.js";
import { outlineOf } from "./prose/outline.js";
import { ownersIn, userIn } from "./prose/people.js";
import { traitsIn, valuesIn } from "./prose/qualities.js";
import type { Candidate, Citation, Found, Source } from "./source.js";
import type { SourceFile } from "./sources.js";

export interface Fields {
  format: string;
  identity: Partial<Identity> & { designation: string };
  citations: Citation[];
  notes: string[];
  files: SourceFile[];
  /** The folder, where the source is a whole agent that OpenClaw can run. */
  workspace: string | null;
}

function unnamed(path: string, format: string, candidates: Candidate[]): InputError {
  const listed = candidates
    .slice(0, 5)
    .map(({ value, place }) => `"${excerpt(value, 60)}" (${place.file}:${place.from})`);
  return new InputError(
    listed.length === 0
      ? `${path}: name: this ${format} gives the agent no name. Add one, or pass --name NAME.`
      : `${path}: name: this ${format} does not plainly name the agent. It could be ${listed.join(" or ")}. Add a name, or pass --name NAME.`,
  );
}

export function fieldsOf(source: Source, path: string, name: string | null): Fields {
  const { format, prose, names = [], traits: listedTraits = [], files = [], workspace = null } = source;
  const outlines = source.texts.map(outlineOf);
  const own = outlines.filter(({ part }) => part === "identity");
  const user = userIn((source.user ?? []).map(outlineOf));
  const owners = [...ownersIn(own), ...[user?.value.name, user?.value.address].flatMap((one) => one ?? [])];
  const stated = outlines.filter(({ part }) => part !== "notes").flatMap(namesStatedIn);
  const { designation, aliases, candidates } = chooseName([...names, ...stated], owners, name);
  const called = name ?? designation?.value;
  if (called === undefined) throw unnamed(path, format, candidates);

  const citations: Citation[] = [];
  const cited = <T>(field: Field, found: Found<T> | null) => {
    if (found) citations.push({ field, index: null, ...found.place });
    return found?.value ?? null;
  };
  const citedList = <T>(field: Field, found: Found<T>[]) =>
    found.map(({ value, place }, index) => {
      citations.push({ field, index, ...place });
      return value;
    });
  cited("designation", designation);
  const { values, unranked } = valuesIn(own);
  const { boundaries, leftOut } = boundariesIn(outlines);
  const identity = {
    designation: called,
    aliases: citedList("aliases", aliases),
    mission: cited("mission", missionIn(outlines)),
    relationships: citedList("relationships", user ? [user] : []),
    values: citedList("values", values),
    unranked,
    boundaries: citedList("boundaries", boundaries),
    traits: citedList("traits", listedTraits.length > 0 ? listedTraits : traitsIn(own)),
    habits: citedList("habits", habitsIn(outlines)),
    prose,
  };
  const notes = [
    ...source.notes,
    ...(outlines.some(({ isCut }) => isCut)
      ? ["The text is very long, so fields were drafted from its first part only."]
      : []),
    ...(leftOut > 0
      ? [`Kept ${mostBoundaries} boundaries, and left out ${counted(leftOut, "other")}. Add any that matter.`]
      : []),
  ];
  return { format, identity, citations, notes, files, workspace };
}
