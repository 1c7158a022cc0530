import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

function noticeOf(folder) {
  const { name, version, license, author, repository } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  // A few packages ship no licence file, and say only this much.
  const credit = [author?.name ?? author, repository?.url ?? repository].filter(Boolean);
  return [`${name} ${version} (${license})`, ...(texts.length > 0 ? texts : credit)].join("\n\n");
}

/** The licence of every package that has code in these builds. */
export function notices(builds) {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  return `${[...new Set(folders)]
    .sort()
    .map(noticeOf)
    .join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
