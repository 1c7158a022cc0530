// Follows every page in an empty folder: saves its named blocks, and runs its `console` blocks against their output.
// `sh` blocks need a key or keep running, and are left alone. For one page: npx vitest run commands.test -t docs/runs.md
import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { installedIn } from "../library/installed.js";
import { blocksOf, commandsOf, firstMissing, pages } from "./page.js";

// The package is installed above each page's folder, so that a page's scripts can import it.
const root = mkdtempSync(join(tmpdir(), "selfsame-test-"));
const PATH = [installedIn(root), process.env.PATH].join(delimiter);
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A terminal with no keys, in which `cd` and `export` last from one command to the next. */
function terminal(home: string, signal: AbortSignal) {
  const state = `${home}.sh`;
  writeFileSync(state, "");
  return (command: string) => {
    const keep = `trap '{ export -p; printf "cd %q" "$PWD"; } > "$0"' EXIT`;
    const child = spawn("bash", ["-c", `exec 2>&1; . "$0"; ${keep}\n${command}`, state], {
      cwd: home,
      detached: true,
      env: { PATH, HOME: home, SELFSAME_MAX_OUTAGE: "0s" },
      stdio: ["ignore", "pipe", "ignore"],
    });
    const stop = () => child.pid && process.kill(-child.pid, "SIGKILL");
    signal.addEventListener("abort", stop);
    let output = "";
    child.stdout.setEncoding("utf8").on("data", (chunk) => {
      output += chunk;
    });
    return new Promise<{ code: number | null; output: string }>((done) =>
      child.on("close", (code) => {
        signal.removeEventListener("abort", stop);
        done({ code, output });
      }),
    );
  };
}

for (const page of pages) {
  const blocks = blocksOf(readFileSync(page, "utf8"));
  if (!blocks.some(({ language }) => language === "console")) continue;
  test.concurrent(page, { timeout: 300_000 }, async ({ expect, signal }) => {
    const home = mkdtempSync(join(root, "page-"));
    const type = terminal(home, signal);
    for (const { language, text, file } of blocks) {
      if (file) {
        mkdirSync(dirname(join(home, file)), { recursive: true });
        writeFileSync(join(home, file), text);
      }
      for (const { command, shown, code } of language === "console" ? commandsOf(text) : []) {
        const { code: exit, output } = await type(command);
        expect
          .soft({ code: exit, missing: firstMissing(shown, output) }, `$ ${command}\n${output}`)
          .toEqual({ code, missing: undefined });
      }
    }
  });
}

test("reads commands, their output and their exit codes", () => {
  expect(commandsOf("$ one \\\n  --more\nprinted\n$ two # exit 2\n")).toEqual([
    { command: "one \\\n  --more", shown: ["printed", ""], code: 0 },
    { command: "two # exit 2", shown: [""], code: 2 },
  ]);
});

test.each([
  [["Run 20260101-000000-abcdef took 3 s", "...", "mean 0.17"], undefined],
  [["Wrote /home/you/report.html", "mean ..."], undefined],
  [["mean 0.1"], "mean 0.1"],
  [["mean 0.17", "Wrote"], "Wrote"],
])("holds %j against the real output", (shown, missing) => {
  const output = "Run 20261225-135816-ce0db4 took 1.5 s\nWrote /tmp/a/report.html\n  mean   0.17\n";
  expect(firstMissing(shown, output)).toBe(missing);
});
