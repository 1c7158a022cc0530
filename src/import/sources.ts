import type { Contract } from "../contract/contract.js";

export interface SourceFile {
  name: string;
  text: string;
}

const rowsOf = (text: string) => text.split(/\r\n?|\n/).map((row) => row.trim().normalize("NFC"));

/** Finds each line of some prose in the files that it was put together from, in their order. */
export function sourcesOf(prose: string, files: readonly SourceFile[]): NonNullable<Contract["sources"]> {
  const written = files.flatMap(({ name, text }) =>
    rowsOf(text).map((row, index) => ({ file: name, line: index + 1, row })),
  );
  const sources: NonNullable<Contract["sources"]> = [];
  let next = 0;
  for (const [index, row] of rowsOf(prose).entries()) {
    // Only a few lines are ever left out between two that are kept, such as a comment.
    const ahead = row === "" ? -1 : written.slice(next, next + 200).findIndex((one) => one.row === row);
    const found = ahead < 0 ? undefined : written[next + ahead];
    if (!found) continue;
    next += ahead + 1;
    const { file, line } = found;
    const last = sources.at(-1);
    if (last?.file === file && line - last.from === index + 1 - last.at) last.to = line;
    else sources.push({ file, from: line, to: line, at: index + 1 });
  }
  return sources;
}
