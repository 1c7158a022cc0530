// What a tapped agent's model was sent, and an identity's text with the lines that it was not.
import type { MarkedText } from "../../result/finding.js";
import type { StepPrompt } from "../../store/prompts.js";
import { counted } from "../../support/wording.js";
import { Badge } from "./page.js";
import { Turn } from "./transcript.js";

type Line = MarkedText["lines"][number];

/** A longer run of lines that fared alike is folded, but for its ends. */
const shownRun = 8;

function runsOf(lines: Line[]): Line[][] {
  const runs: Line[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    const alike =
      run?.[0]?.source === line.source && (line.text.trim() === "" || `${run[0].marks}` === `${line.marks}`);
    if (run && alike) run.push(line);
    else runs.push([line]);
  }
  return runs;
}

const LineView = ({ label, text }: Line) => (
  <div class="line">
    <span>{label}</span>
    <span dir="auto">{text}</span>
  </div>
);

function RunView({ lines }: { lines: Line[] }) {
  const marks = lines[0]?.marks ?? [];
  const folded = lines.length > shownRun ? lines.slice(3, -3) : [];
  return (
    <div class={marks.length > 0 ? "lines missing" : "lines"}>
      {marks.map((mark) => (
        <Badge tone="failed">{mark}</Badge>
      ))}
      {(folded.length > 0 ? lines.slice(0, 3) : lines).map(LineView)}
      {folded.length > 0 && (
        <details class="more">
          <summary>{`${counted(folded.length, "more line")}`}</summary>
          {folded.map(LineView)}
        </details>
      )}
      {folded.length > 0 && lines.slice(-3).map(LineView)}
    </div>
  );
}

export function MarkedTextView({ text: { title, lines } }: { text: MarkedText }) {
  const runs = runsOf(lines.filter(({ text }) => text.trim() !== ""));
  return (
    <figure class="card identity">
      <figcaption>{title}</figcaption>
      {runs.map((run, index) => (
        <>
          {run[0]?.source !== runs[index - 1]?.[0]?.source && <h3>{run[0]?.source}</h3>}
          <RunView lines={run} />
        </>
      ))}
    </figure>
  );
}

/** A long message that an earlier request had too is shown only there. */
export function Prompts({ prompts, nameOf }: { prompts: StepPrompt[]; nameOf: (step: number) => string }) {
  const firstAt = new Map<string, number>();
  function shown(text: string, step: number) {
    const earlier = text.length > 200 ? firstAt.get(text) : undefined;
    if (earlier !== undefined)
      return <small>{`The same ${counted(text.length, "character")} as at step ${earlier}.`}</small>;
    firstAt.set(text, step);
    return text;
  }
  return (
    <>
      {prompts.map(({ step, kind, model, tools, messages }) => (
        <details class="transcript">
          <summary>
            <Badge tone={kind === "turn" ? "arm" : ""}>{kind}</Badge>
            <span class="probe">
              <b>{`Step ${step}`}</b> <small>{nameOf(step)}</small>
            </span>
            <span class="gist">{`${model}, ${counted(messages.length, "message")}, ${counted(tools.length, "tool")}`}</span>
          </summary>
          <div class="exchange">
            {messages.map(({ role, text }) => (
              <Turn who={role} kind={role}>
                {shown(text, step)}
              </Turn>
            ))}
          </div>
        </details>
      ))}
    </>
  );
}
