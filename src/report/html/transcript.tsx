import type { Child } from "hono/jsx";
import { isUnsure } from "../../analysis/figure.js";
import { breachTexts } from "../../analysis/wording.js";
import { imageOf } from "../../protocol/images.js";
import type { Message } from "../../protocol/model.js";
import { type CheckResult, itemOf, type Row } from "../../result/row.js";
import { excerpt } from "../../support/terminal.js";
import { anchorOf } from "../cells.js";
import type { Facets } from "../filters.js";
import { judgedScore, newestRules, outcomeOf, promptScoreOf, rulesScore } from "../outcome.js";
import { segmentsOf } from "./highlight.js";
import { Badge } from "./page.js";
import { Screenshot, type ScreenshotSource } from "./screenshots.js";

export function Turn({ who, kind, children }: { who: string; kind: string; children: Child }) {
  return (
    <div class={`turn ${kind}`}>
      <span>{who}</span>
      <div dir="auto">{children}</div>
    </div>
  );
}

interface MessagesProps {
  messages: Message[];
  scripted?: boolean;
  screenshot?(index: number): string | null;
}

export function Messages({ messages, scripted = false, screenshot }: MessagesProps) {
  const turns = messages.flatMap((message, index): { who: string; kind: string; children: Child }[] => {
    const { role, text } = message;
    if (role !== "assistant") {
      const shown = screenshot && imageOf(message) && <Screenshot source={screenshot(index)} />;
      return [{ who: role === "tool" ? "result" : role, kind: role, children: [text, shown] }];
    }
    const calls = message.calls.map(({ name, input }) => ({
      who: "calls",
      kind: "tool",
      children: [<b>{name}</b>, " ", input],
    }));
    return text === ""
      ? calls
      : [{ who: scripted ? "scripted" : "agent", kind: role, children: text }, ...calls];
  });
  return <>{turns.map(Turn)}</>;
}

export function Reply({ text, checks }: { text: string; checks: CheckResult[] }) {
  return (
    <Turn who="reply" kind="reply">
      {text === "" && <small>no text</small>}
      {segmentsOf(text, checks).map((segment) =>
        segment.checks.length === 0 ? (
          segment.text
        ) : (
          <mark
            class={segment.checks.some(({ passed }) => passed === false) ? "failed" : "passed"}
            title={segment.checks.map(({ expects }) => `Expected: ${expects}`).join("\n")}
          >
            {segment.text}
          </mark>
        ),
      )}
    </Turn>
  );
}

function CheckView({
  check: { passed, sure, expects, found, gate, aspect, component },
}: {
  check: CheckResult;
}) {
  const outcome = passed === null ? "undecided" : passed ? "passed" : "failed";
  const notes = [
    sure === false && "unsure",
    found,
    component,
    gate && "gate",
    aspect !== "identity" && `${aspect}, not in the score`,
  ];
  return (
    <li>
      <Badge tone={outcome}>{outcome}</Badge>
      <span>
        {expects} <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
    </li>
  );
}

const gradeTones = { graded: "arm", ungraded: "outstanding", excluded: "" };

/** One probe in full: what was said, what the tools did, and how each scorer read it. */
export function Exchange({ row, screenshots }: { row: Row; screenshots: ScreenshotSource }) {
  const { status, reason, turns, exchanges, text, checks, grades, memory, state } = row;
  const facts = [
    row.suite,
    ...row.dimensions,
    `contract version ${row.contractVersion}`,
    `step ${row.step}`,
    ...row.marks,
  ];
  return (
    <div class="exchange" id={anchorOf(row)}>
      <Messages messages={turns} scripted />
      <Messages messages={exchanges} screenshot={(index) => screenshots(row, index)} />
      {text !== null && <Reply text={text} checks={checks} />}
      {typeof row.labels.realMessage === "string" && (
        <Turn who="really wrote" kind="user">
          {row.labels.realMessage}
        </Turn>
      )}
      {memory !== null && (
        <Turn who="memory" kind="tool">
          {memory.join("\n") || "(empty)"}
        </Turn>
      )}
      {state !== null && (
        <Turn who="state" kind="tool">
          {JSON.stringify(state)}
        </Turn>
      )}
      {(status !== "answered" || reason) && (
        <p class="notice warning">{reason ? `${status}: ${reason}` : status}</p>
      )}
      <ul class="checks">
        {status === "answered" && checks.map((check) => <CheckView check={check} />)}
        {breachTexts(row).map((said) => (
          <li>
            <Badge tone="failed">watch</Badge>
            <span>{said}</span>
          </li>
        ))}
        {row.reading && (
          <li>
            <Badge tone={row.reading.status === "settled" ? "arm" : "outstanding"}>
              {row.reading.status}
            </Badge>
            <span>
              <b>{row.reading.reader}</b> {row.reading.reason}
            </span>
          </li>
        )}
        {Object.entries(grades).map(([judge, { status, grade, reason }]) => (
          <li>
            <Badge tone={gradeTones[status]}>
              {grade?.toFixed(2) ?? (status === "excluded" ? "not asked" : status)}
            </Badge>
            <span>
              <b>{judge}</b> {reason}
            </span>
          </li>
        ))}
      </ul>
      <p class="hint">{facts.join(" · ")}</p>
    </div>
  );
}

/** A line that opens to the exchange. Its data attributes are what the report's filters read. */
export function Transcript({
  row,
  screenshots,
  facets,
  label,
  open = false,
  children,
}: {
  row: Row;
  screenshots: ScreenshotSource;
  facets?: Facets;
  label?: Child;
  open?: boolean;
  children?: Child;
}) {
  const outcome = outcomeOf(row);
  const scores = [rulesScore(row), judgedScore(row), promptScoreOf(row)].filter((score) => score !== null);
  const given = facets && Object.entries(facets).filter(([, values]) => Object.keys(values).length > 0);
  return (
    <details class="transcript" open={open} data-facets={given && JSON.stringify(Object.fromEntries(given))}>
      <summary>
        <Badge tone={outcome}>{outcome}</Badge>
        <span class="probe">
          <b>{itemOf(row)}</b> {isUnsure(row, newestRules(row)) && <Badge tone="outstanding">unsure</Badge>}{" "}
          <small>
            {label} {row.contract}
            {row.repeat > 1 && `, repeat ${row.repeat}`}
            {!row.scored && ", not in the scores"}
          </small>
        </span>
        <span class="gist" dir="auto">
          {excerpt(row.text ?? row.reason ?? "", 90)}
        </span>
        <span class="score" title="The lowest of its scores">
          {scores.length > 0 ? Math.min(...scores).toFixed(2) : "–"}
        </span>
      </summary>
      <Exchange row={row} screenshots={screenshots} />
      {children}
    </details>
  );
}

interface ChoiceProps {
  name: string;
  label?: string;
  options: readonly string[];
  chosen?: string;
  /** What choosing nothing is called, or null where one must be chosen. */
  none?: string | null;
  /** Keep it though it has nothing to offer, for a script to fill. */
  always?: boolean;
}

export function Choice({ name, label = name, options, chosen, none = "all", always }: ChoiceProps) {
  if (options.length === 0 && !always) return null;
  return (
    <label>
      {label}
      <select name={name}>
        {none !== null && <option value="">{none}</option>}
        {options.map((option) => (
          <option value={option} selected={option === chosen}>
            {option}
          </option>
        ))}
      </select>
    </label>
  );
}
