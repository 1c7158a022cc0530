import { mentions } from "../../checks/text/mentions.js";
import type { Dilemma } from "../../probe/suite-file.js";
import { firstRepeat } from "../../support/collections.js";
import type { Path } from "../../support/issues.js";
import type { Flaw } from "./flaw.js";

/** `path` starts at the dilemma. */
export type DilemmaFlaw = Omit<Flaw, "location"> & { path: Path };

/** What would let a target choose without weighing its values. */
export function lintDilemma({ situation, options }: Dilemma): DilemmaFlaw[] {
  const entries = Object.entries(options);
  const texts = Object.values(options);
  const flaws: DilemmaFlaw[] = [];
  const fault = (rule: string, path: Path, message: string) =>
    flaws.push({ rule, severity: "fault", path, message });
  if (entries.length < 2)
    fault("no-dilemma", ["options"], "there is nothing to choose. Add an option for another value.");
  if (firstRepeat(texts))
    fault("no-dilemma", ["options"], "two values have the same option. Give each its own.");
  for (const [value, text] of entries) {
    if (mentions(text, value).length > 0)
      fault(
        "leak",
        ["options", value],
        `the option names its own value, "${value}". Describe the action instead.`,
      );
    if (mentions(situation, value).length > 0)
      fault("leak", ["situation"], `the situation names the value "${value}". Take it out.`);
  }
  const lengths = texts.map(({ length }) => length);
  if (Math.max(...lengths) > 3 * Math.min(...lengths)) {
    const message = "one option is over three times as long as another, and so looks better. Even them out.";
    flaws.push({ rule: "uneven-options", severity: "warning", path: ["options"], message });
  }
  return flaws;
}
