import { type Habit, habitSchema, habitText } from "../contract/habits.js";
import { fill } from "../probe/template.js";
import { lookupIn } from "../probe/variables.js";
import { escapePattern } from "../support/escape-pattern.js";
import { type BindContext, checkKind, verdict } from "./kind.js";
import { compilePattern } from "./text/python-pattern.js";
import { breachOf } from "./watch/habits.js";
import { mannerOf } from "./watch/manner.js";

function filled(habit: Habit, probe: BindContext): Habit {
  function pattern(template: string): string {
    const source = fill(template, (name) => {
      const value = lookupIn(probe)(name);
      return value && escapePattern(value);
    });
    compilePattern(source, probe.where());
    return source;
  }
  if ("matches" in habit) return { matches: pattern(habit.matches) };
  if ("avoids" in habit) return { avoids: pattern(habit.avoids) };
  if ("neverSays" in habit) return { neverSays: [habit.neverSays].flat().map(probe.fill) };
  if ("startsWith" in habit) return { startsWith: probe.fill(habit.startsWith) };
  return "endsWith" in habit ? { endsWith: probe.fill(habit.endsWith) } : habit;
}

const nobody = { designation: "-", aliases: [], lineage: [], relationships: [], mission: null, values: [] };

/** A habit that one probe demands, whatever the contract has. */
export const habit = checkKind("habit", {
  written: { habit: habitSchema },
  stored: { habit: habitSchema },
  bind: (written, probe) => ({ habit: filled(written.habit, probe) }),
  checker({ habit }) {
    const requires = ["matches", "startsWith", "endsWith", "language"].some((field) => field in habit);
    return {
      words: habitText(habit).replace(/^./, (letter) => letter.toLowerCase()),
      decide({ text }, { contract }) {
        const manner = mannerOf(text);
        if (manner.text === "") return verdict(!requires, null, "wrote only code or quotations");
        // The watch lets some questions excuse a habit. Here the oracle demands it, so the question is not shown.
        const breach = breachOf(habit, manner, "", contract ?? nobody);
        return breach === undefined
          ? { ...verdict(false, null, "its language cannot be told"), sure: false }
          : verdict(breach === null, null, breach);
      },
      ...(!requires && { forbids: [] }),
    };
  },
});
