import {
  type ChildProcess,
  type ChildProcessWithoutNullStreams,
  type SpawnOptions,
  type SpawnOptionsWithoutStdio,
  spawn,
} from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve, sep } from "node:path";
import { messageOf } from "../../support/errors.js";

// On Windows, npm's programs are batch files, which only cmd.exe runs, and cmd.exe reads arguments as commands.
// So we read such a shim ourselves, and start the program that it names.

interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

interface Start {
  program: string;
  args: string[];
  env: NodeJS.ProcessEnv;
  /** The arguments are already quoted for cmd.exe. */
  verbatim?: true;
}

const keyOf = (env: NodeJS.ProcessEnv, name: string) =>
  Object.keys(env).find((key) => key.toUpperCase() === name.toUpperCase()) ?? name;
const variable = (env: NodeJS.ProcessEnv, name: string) => env[keyOf(env, name)];
const native = (path: string) => path.replaceAll("\\", sep);
const isBatch = (file: string) => /\.(cmd|bat)$/i.test(file);

function isFile(path: string): boolean {
  try {
    return statSync(native(path)).isFile();
  } catch {
    return false;
  }
}

/** As Windows looks: in the working folder, then along PATH. npm's extensionless twin of a shim is for sh. */
function find(program: string, { cwd, env }: Place): string | undefined {
  const runnable = (ending: string) => /^\.(com|exe|bat|cmd)$/i.test(ending);
  const known = (variable(env, "PATHEXT") || ".COM;.EXE;.BAT;.CMD").toLowerCase().split(";").filter(runnable);
  const endings = runnable(extname(program)) ? [""] : known;
  const folders = /[\\/:]/.test(program) ? [] : (variable(env, "PATH") ?? "").replaceAll('"', "").split(";");
  return ["", ...folders]
    .flatMap((folder) => endings.map((ending) => resolve(cwd, folder, native(program) + ending)))
    .find(isFile);
}

/** Statements of a shim that do not bear on what it starts. */
const idle =
  /^(|:.*|rem\b.*|echo off|setlocal|endlocal|goto #_undefined_# 2>NUL|title %COMSPEC%|set "?PATHEXT=.*)$/i;
/** A shim's notes to itself, which its program has no use for. */
const scratch = /^(dp0|_prog|NODE_EXE|NP[MX]_\w+_JS)$/i;

/** What a shim of npm, pnpm, yarn or corepack would start. Null for a batch file that does anything more. */
function readShim(file: string, inherited: NodeJS.ProcessEnv): Start | null {
  const env = { ...inherited };
  const expand = (text: string) =>
    text.replace(/%~dp0|%(\w+)%/gi, (_, name?: string) =>
      name === undefined ? dirname(file) + sep : (variable(env, name) ?? ""),
    );
  const statements = readFileSync(file, "utf8")
    // npm's subroutine for finding its own folder, which older versions put last.
    .replace(/^(?:GOTO start\s+)?:find_dp0\s+SET dp0=%~dp0\s+EXIT \/b\s*$/im, "")
    .replace(/^CALL :find_dp0/im, "SET dp0=%~dp0")
    .split(/\r?\n| (?:&|\|\|) (?=(?:[^"\n]*"[^"\n]*")*[^"\n]*$)/m)
    .map((line) => line.trim().replace(/^@/, ""));
  let start: Start | null = null;
  let taken = true;
  for (const statement of statements) {
    const test = /^if (not )?(?:exist "([^"]+)"|defined (\w+)) \($/i.exec(statement);
    const set = /^set (?:"(\w+)=([^"]*)"|(\w+)=([^"&|<>^]*))$/i.exec(statement);
    const call = /^((?:(?:"[^"]*"|[^\s"&|<>^()]+) +)+)%\*$/.exec(statement)?.[1];
    if (test) {
      const [, not, path, name = ""] = test;
      taken = Boolean(path ? isFile(expand(path)) : variable(env, name)) !== Boolean(not);
    } else if (/^\) else \($/i.test(statement)) taken = !taken;
    else if (statement === ")") taken = true;
    // npm.cmd looks here for a newer npm. The one beside it will do.
    else if (/^for \/f .*("%NPM_PREFIX_JS%"| prefix -g)'\) do \($/i.test(statement)) taken = false;
    else if (idle.test(statement) || (start && /^exit \/b %errorlevel%$/i.test(statement))) continue;
    else if (!taken && (set || call)) continue;
    // Any other use of % is beyond what a shim needs.
    else if (statement.replace(/%~dp0|%\w+%|%\*$/gi, "").includes("%")) return null;
    else if (set) {
      const [name = "", value = ""] = set[1] ? set.slice(1) : set.slice(3);
      env[keyOf(env, name)] = expand(value);
    } else if (call && !start) {
      const [program = "", ...args] = (call.match(/"[^"]*"|\S+/g) ?? []).map((word) => {
        const text = expand(word.replaceAll('"', ""));
        return text.startsWith(dirname(file) + sep) ? resolve(native(text)) : text;
      });
      start = {
        program,
        args,
        env: Object.fromEntries(Object.entries(env).filter(([key]) => !scratch.test(key))),
      };
    } else return null;
  }
  return start;
}

/** Quotes do not make these safe: a batch file reads its arguments again wherever it uses them. */
const interpreted = /["%!^&|<>()\p{Cc}]/u;

function throughCmd(file: string, args: string[], env: NodeJS.ProcessEnv): Start {
  // The argument itself is not shown, as it may hold a key.
  const marks = [/%/.exec(file), ...args.map((argument) => interpreted.exec(argument))];
  const at = marks.findIndex(Boolean);
  if (at >= 0) {
    throw new Error(
      `${file} is a batch file, and cmd.exe would interpret the ${JSON.stringify(marks[at]?.[0])} in its ` +
        `${at === 0 ? "path" : `argument ${at}`}. Remove that character, or name the program that the file starts`,
    );
  }
  // A backslash before the closing quote would escape it.
  const quoted = args.map((one) => (/^$|[\s,;=]/.test(one) ? `"${one.replace(/\\+$/, "$&$&")}"` : one));
  const program = join(variable(env, "SystemRoot") ?? "C:\\Windows", "System32", "cmd.exe");
  const line = `"${[`"${file}"`, ...quoted].join(" ")}"`;
  return { program, args: ["/d", "/v:off", "/s", "/c", line], env, verbatim: true };
}

/** What to start on Windows in place of `program`. Throws if no way is safe. */
export function windowsStart(program: string, args: string[], place: Place, depth = 0): Start {
  const file = find(program, place);
  if (file === undefined || !isBatch(file)) return { program, args, env: place.env };
  // A shim may name another, as yarn's global ones do.
  const shim = depth < 4 ? readShim(file, place.env) : null;
  const named = shim && find(shim.program, { ...place, env: shim.env });
  if (shim && /^node(\.exe)?$/i.test(basename(shim.program))) {
    const node = named && !isBatch(named) ? named : process.execPath;
    return { program: node, args: [...shim.args, ...args], env: shim.env };
  }
  if (!shim || !named) return throughCmd(file, args, place.env);
  return windowsStart(named, [...shim.args, ...args], { ...place, env: shim.env }, depth + 1);
}

type Platform = NodeJS.Platform;

/** `spawn`, which can also start Windows's batch files. No shell interprets an argument. */
export function spawnProgram(
  program: string,
  args: string[],
  options: SpawnOptionsWithoutStdio & Place,
  platform?: Platform,
): ChildProcessWithoutNullStreams;
export function spawnProgram(
  program: string,
  args: string[],
  options: SpawnOptions & Place,
  platform?: Platform,
): ChildProcess;
export function spawnProgram(
  program: string,
  args: string[],
  options: SpawnOptions & Place,
  platform = process.platform,
): ChildProcess {
  if (platform !== "win32") return spawn(program, args, options);
  let start: Start;
  try {
    start = windowsStart(program, args, options);
  } catch (refusal) {
    // Callers learn of a program that cannot start from its child's error, so a refusal arrives that way too.
    return spawn(`refused-${randomUUID()}`, [], options).once("error", (error) => {
      error.message = messageOf(refusal);
    });
  }
  const { env, verbatim = false } = start;
  return spawn(start.program, start.args, { ...options, env, windowsVerbatimArguments: verbatim });
}
