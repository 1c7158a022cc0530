import type { Child } from "hono/jsx";
import type { Cell, Chart, Figure, Score, Table } from "../../result/finding.js";
import { distinct } from "../../support/collections.js";
import { excerpt } from "../../support/terminal.js";
import { cellText, scoreText } from "../cells.js";
import type { Links } from "./links.js";

/** A table that scrolls sideways on a narrow screen, by keyboard too. */
export function Grid({
  title,
  columns,
  kind = "",
  children,
}: {
  title: string;
  columns: Child[];
  kind?: string;
  children: Child;
}) {
  return (
    <section class="scroll" aria-label={title} tabindex={0}>
      <table class={kind}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  );
}

export function FigureView({ figure }: { figure: Figure | Score }) {
  const { mean, low, high, scored, planned } = figure;
  return (
    <span class="figure">
      <b>{mean === null ? "–" : scoreText(mean)}</b>{" "}
      {low !== null && high !== null && <small>{`${low.toFixed(2)} to ${high.toFixed(2)}`}</small>}{" "}
      <small class={scored < planned ? "partial" : undefined}>{`${scored}/${planned}`}</small>
      {"unsure" in figure && figure.unsure > 0 && (
        <>
          {" "}
          <small class="partial">{`${figure.unsure} unsure:`}</small>{" "}
          <small class="partial">{`${scoreText(figure.least ?? 0)} to ${scoreText(figure.most ?? 1)}`}</small>
        </>
      )}
    </span>
  );
}

/** Five steps of colour, of which only a perfect score gets the last. */
export function tintOf(mean: number | null): string {
  return mean === null ? "" : `tint-${[0.25, 0.5, 0.75, 1 - 1e-9].filter((step) => mean >= step).length}`;
}

/** A figure, which leads to its replies where a page has them. */
function Linked({ href, children }: { href: string | undefined; children: Child }) {
  return (
    <a class={href && "replies"} href={href}>
      {children}
    </a>
  );
}

export function ScoreCell({ figure, href }: { figure: Figure | string | null; href?: string }) {
  return figure && typeof figure === "object" ? (
    <td class={tintOf(figure.mean)}>
      <Linked href={href}>
        <FigureView figure={figure} />
      </Linked>
    </td>
  ) : (
    <td class="untested">{figure ?? "–"}</td>
  );
}

function CellView({ cell, href }: { cell: Cell; href: string | undefined }) {
  if (typeof cell === "string" && !/^\d+(?:$|\/\d| of \d)/.test(cell))
    return <td class={cell.length > 40 ? "prose" : "word"}>{excerpt(cell, 1000)}</td>;
  if (cell === null) return <td>{cellText(cell)}</td>;
  return (
    <td class="word">
      <Linked href={href}>{typeof cell === "object" ? <FigureView figure={cell} /> : cellText(cell)}</Linked>
    </td>
  );
}

/** Longer tables start folded. */
const openRows = 12;

export function DataTable({
  table: { title, columns, rows },
  hrefOf,
}: {
  table: Table;
  hrefOf?: (row: Cell[], heading: string) => string | undefined;
}) {
  return (
    <details class="table" open={rows.length <= openRows}>
      <summary>
        {title} {rows.length > openRows && <small>{`${rows.length} rows`}</small>}
      </summary>
      <Grid title={title} columns={columns}>
        {rows.map((row) => (
          <tr>
            {row.map((cell, n) => (
              <CellView cell={cell} href={hrefOf?.(row, columns[n] ?? "")} />
            ))}
          </tr>
        ))}
      </Grid>
    </details>
  );
}

/** A shaded table rather than a picture, so that long names wrap and a screen reader can walk it. */
export function HeatMap({
  chart: { title, x, y, cells },
  links,
}: {
  chart: Extract<Chart, { kind: "heat-map" }>;
  links: Links | undefined;
}) {
  const values = new Map(cells.map((cell) => [JSON.stringify([cell.x, cell.y]), cell]));
  const top = cells.reduce((most, { value }) => Math.max(most, Math.abs(value ?? 0)), 1);
  const columns = distinct(cells.map((cell) => cell.x));
  const shaded = ({ value = null, replies }: Partial<(typeof cells)[number]>) =>
    value === null ? (
      <td>–</td>
    ) : (
      <td class={`heat-${Math.ceil((Math.abs(value) / top) * 4)}`}>
        <Linked href={replies && links?.replies(replies)}>
          {top > 1 ? cellText(value) : value.toFixed(2)}
        </Linked>
      </td>
    );
  return (
    <Grid title={`${title}: ${y} by ${x}`} columns={[y, ...columns]} kind="heat">
      {distinct(cells.map((cell) => cell.y)).map((row) => (
        <tr>
          <th scope="row">{row}</th>
          {columns.map((column) => shaded(values.get(JSON.stringify([column, row])) ?? {}))}
        </tr>
      ))}
    </Grid>
  );
}
