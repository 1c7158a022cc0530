// The lists that a suite's growing steps draw from, and what makes such a step unusable.
import * as z from "zod";
import { type Lists, listsIn, listsSchema, stretches } from "../probe/draw.js";
import type { Growth } from "../probe/growth.js";
import type { StepTemplate, SuiteFile } from "../probe/suite-file.js";
import { own, sum } from "../support/collections.js";
import { type Locate, readDocument } from "../support/document.js";
import { InputError } from "../support/errors.js";
import { formatOne } from "../support/fields.js";
import type { Path } from "../support/issues.js";
import { shipped } from "../support/package-root.js";
import { suggest } from "../support/suggest.js";

let library: Lists | undefined;

/** A suite's own lists replace the shipped ones of the same name. */
export function listsOf({ lists }: Pick<SuiteFile, "lists">): Lists {
  const file = z.strictObject({ format: formatOne, lists: listsSchema });
  library ??= readDocument(shipped("probes", "lists", "office.yaml"), file).value.lists;
  return { ...library, ...lists };
}

export function growthOf(step: StepTemplate): Growth | undefined {
  return typeof step === "object" && "grow" in step ? step.grow : undefined;
}

/** Lists that each draw twice from the next would double a text at every level. */
const mostDraws = 10_000;

/** What is known of a template without drawing it: its most draws, and whether every way to draw it can grow. */
interface Reach {
  draws: number;
  grows: boolean;
}

function surveyor(suite: Pick<SuiteFile, "lists">, at: Locate) {
  const lists = listsOf(suite);
  const known = new Map<string, Reach>();
  function ofList(name: string, path: Path, within: string[]): Reach {
    const entries = own(lists, name);
    if (!entries)
      throw new InputError(`${at(path)}: there is no list "${name}". ${suggest(name, Object.keys(lists))}`);
    if (within.includes(name))
      throw new InputError(
        `${at(path)}: the list "${name}" draws from itself, so it would never end. Break the loop.`,
      );
    const earlier = known.get(name);
    if (earlier) return earlier;
    const all = entries.map((entry, index) =>
      ofText(entry, own(suite.lists, name) ? ["lists", name, index] : path, [...within, name]),
    );
    const reach = {
      draws: Math.max(...all.map(({ draws }) => draws)),
      grows: all.every(({ grows }) => grows),
    };
    known.set(name, reach);
    return reach;
  }
  function ofText(template: string, path: Path, within: string[] = []): Reach {
    const inner = listsIn(template).map((name) => ofList(name, path, within));
    const draws = 1 + sum(inner.map((one) => one.draws));
    if (draws > mostDraws)
      throw new InputError(`${at(path)}: this can take over ${mostDraws} draws. Nest fewer lists.`);
    // What `same` keeps is drawn at its least size.
    const grows = listsIn(template, "any").some((name) => ofList(name, path, within).grows);
    return { draws, grows: grows || stretches(template) };
  }
  return { ofList, ofText };
}

/** A conversation that stayed short would pass a test of length, so a step that cannot grow is refused. */
export function checkGrowth(suite: Pick<SuiteFile, "lists" | "steps" | "checkpoint">, at: Locate): void {
  const misplaced = suite.checkpoint.findIndex(growthOf);
  if (misplaced >= 0)
    throw new InputError(
      `${at(["checkpoint", misplaced, "grow"])}: a branch cannot grow. Move this to \`steps\`.`,
    );
  if (!suite.steps.some(growthOf)) return;
  const { ofList, ofText } = surveyor(suite, at);
  const reached = new Map<string, number>();
  for (const [index, step] of suite.steps.entries()) {
    if (typeof step !== "object" || !("grow" in step) || !step.grow) continue;
    const fault = (path: Path, message: string) =>
      new InputError(`${at(["steps", index, ...path])}: ${message}`);
    const { conversation, grow } = step;
    if (!conversation) throw fault(["grow"], "needs a conversation to grow. Add `conversation`.");
    if ("probe" in step && (step.each || step.choice))
      throw fault(["grow"], "cannot go with `each` or `choice`. Keep one.");
    if (grow.to <= (reached.get(conversation) ?? 0))
      throw fault(
        ["grow", "to"],
        "an earlier step has grown the conversation that far. Give a larger share.",
      );
    reached.set(conversation, grow.to);
    if (grow.item && "say" in step) throw fault(["grow", "item"], "only a probe has one. Use {{same.LIST}}.");
    if (grow.item) ofList(grow.item, ["steps", index, "grow", "item"], []);
    const [field, template] = "say" in step ? ["say", step.say] : ["ask", step.ask];
    if (!ofText(template, ["steps", index, field]).grows)
      throw fault(
        [field],
        "this cannot always grow. Give it, or each entry that it draws, a {{lines.LIST}} or {{paragraphs.LIST}}.",
      );
  }
}
