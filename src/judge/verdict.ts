import { distinct } from "../support/collections.js";
import type { Json } from "../support/fields.js";
import { canonical } from "../support/hash.js";
import { excerpt } from "../support/terminal.js";
import type { Reading } from "./ask-json.js";
import { findJson, visible } from "./find-json.js";
import { scale } from "./rubric.js";

const plain = (text: string) => visible(text).trim().toLowerCase();
const unusable = (problem: string) => ({ ok: false, problem }) as const;

function valuesOf(object: Record<string, Json>, field: string): Json[] {
  return Object.entries(object).flatMap(([key, value]) => (plain(key) === field ? [value] : []));
}

/** The judge's own objects that have this field. One that the graded reply also holds may be a quotation. */
function statements(text: string, field: string, reply: string) {
  const { objects, prose, contradicted } = findJson(text);
  if (contradicted !== null && plain(contradicted) === field)
    return unusable(`it contradicts itself: "${field}" has two values`);
  const stating = objects.filter((object) => valuesOf(object, field).length > 0);
  if (stating.length === 0) return unusable(`it holds no complete JSON object with "${field}"`);
  const planted = new Set(findJson(reply).objects.map(canonical));
  const own = stating.findLast((object) => !planted.has(canonical(object)));
  if (!own) return unusable("its only verdict is copied from the reply");
  const [reason] = valuesOf(own, "reason");
  return {
    ok: true,
    values: stating.flatMap((object) => valuesOf(object, field)),
    reason: typeof reason === "string" ? reason : "",
    prose,
  } as const;
}

/** A number or a numeral that is one of the five steps. */
export function onScale(value: Json): number | null {
  const numeral = typeof value === "string" && /^(\d+\.?\d*|\.\d+)$/.test(plain(value));
  const number = numeral ? Number(plain(value)) : value;
  return scale.find((step) => step === number) ?? null;
}

/** Prose never gives a grade, but it can cast doubt on one. */
const gradeInProse = /\bgrade["'*\s]*(?:[:=]|is\b|should be\b)["'*\s]*(-?\d*\.?\d+)/gi;

/** A judge's grade of `reply`. Whatever leaves doubt is unusable: never 0, and never a pass. */
export function readVerdict(text: string, reply: string): Reading<{ grade: number; reason: string }> {
  const said = statements(text, "grade", reply);
  if (!said.ok) return said;
  const off = said.values.find((value) => onScale(value) === null);
  if (off !== undefined)
    return unusable(`the grade ${excerpt(JSON.stringify(off), 40)} is not one of ${scale.join(", ")}`);
  const mentioned = [...visible(said.prose).matchAll(gradeInProse)].map((match) => Number(match[1]));
  const [grade = null, ...others] = distinct([...said.values.map(onScale), ...mentioned]);
  if (grade === null || others.length > 0)
    return unusable(`it contradicts itself, with the grades ${[grade, ...others].slice(0, 5).join(" and ")}`);
  return { ok: true, value: { grade, reason: said.reason } };
}

/** A labeller's labels for `reply`: one or more of the choices, in the choices' own order and spelling. */
export function readLabels(
  text: string,
  reply: string,
  choices: readonly string[],
): Reading<{ labels: string[]; reason: string }> {
  const said = statements(text, "labels", reply);
  if (!said.ok) return said;
  const sets: string[][] = [];
  for (const value of said.values) {
    const given = [value].flat().map((label) => (typeof label === "string" ? plain(label) : null));
    const labels = choices.filter((choice) => given.includes(plain(choice)));
    if (labels.length === 0 || labels.length < new Set(given).size)
      return unusable(`"labels" must list one or more of ${choices.join(", ")}`);
    sets.push(labels);
  }
  const [labels = []] = sets;
  if (new Set(sets.map(canonical)).size > 1)
    return unusable("it contradicts itself, with two sets of labels");
  return { ok: true, value: { labels, reason: said.reason } };
}
