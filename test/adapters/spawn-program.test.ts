import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { spawnProgram, windowsStart } from "../../src/adapters/outside/spawn-program.js";
import { folderWith } from "../helpers/cli.js";

const batch = (lines) => `${lines.join("\r\n")}\r\n`;
const npmHead = [
  "@ECHO off",
  "GOTO start",
  ":find_dp0",
  "SET dp0=%~dp0",
  "EXIT /b",
  ":start",
  "SETLOCAL",
  "CALL :find_dp0",
];
const chooseNode = [
  'IF EXIST "%dp0%\\node.exe" (',
  '  SET "_prog=%dp0%\\node.exe"',
  ") ELSE (",
  '  SET "_prog=node"',
  "  SET PATHEXT=%PATHEXT:;.JS;=;%",
  ")",
];
const leave = "endLocal & goto #_undefined_# 2>NUL || title %COMSPEC% &";
const script = "..\\my agent\\cli.js";
const npmShim = (flags = "", sets = []) =>
  batch([...npmHead, ...sets, "", ...chooseNode, "", `${leave} "%_prog%" ${flags} "%dp0%\\${script}" %*`]);
const eitherNode = [
  '@IF EXIST "%~dp0\\node.exe" (',
  `  "%~dp0\\node.exe"  "%~dp0\\${script}" %*`,
  ") ELSE (",
  "  @SET PATHEXT=%PATHEXT:;.JS;=;%",
  `  node  "%~dp0\\${script}" %*`,
  ")",
];
const pnpmShim = batch([
  "@SETLOCAL",
  "@IF NOT DEFINED NODE_PATH (",
  '  @SET "NODE_PATH=C:\\R & D\\node_modules"',
  ") ELSE (",
  '  @SET "NODE_PATH=C:\\R & D\\node_modules;%NODE_PATH%"',
  ")",
  ...eitherNode,
]);
const npmItself = (name, prefix) =>
  batch([
    ":: A comment.",
    "@ECHO OFF",
    "SETLOCAL",
    'SET "NODE_EXE=%~dp0\\node.exe"',
    'IF NOT EXIST "%NODE_EXE%" (',
    '  SET "NODE_EXE=node"',
    ")",
    'SET "NPM_PREFIX_JS=%~dp0\\prefix.js"',
    `SET "${name}_CLI_JS=%~dp0\\${script}"`,
    `FOR /F "delims=" %%F IN ('CALL "%NODE_EXE%" ${prefix}') DO (`,
    `  SET "NPM_PREFIX_${name}_CLI_JS=%%F\\newer.js"`,
    ")",
    `IF EXIST "%NPM_PREFIX_${name}_CLI_JS%" (`,
    `  SET "${name}_CLI_JS=%NPM_PREFIX_${name}_CLI_JS%"`,
    ")",
    `"%NODE_EXE%" "%${name}_CLI_JS%" %*`,
  ]);

function machine(files, variables = {}) {
  const cwd = folderWith({
    "my agent/cli.js": "console.log(JSON.stringify(process.argv.slice(2)))",
    ...files,
  });
  const env = {
    Path: `${join(cwd, "first")};"${join(cwd, "bin")}"`,
    PATHEXT: ".COM;.EXE;.BAT;.CMD;.JS",
    ...variables,
  };
  return { cwd, env };
}

const awkward = ['say "hi" & echo more', "%PATH%", "a|b>c", "!x! ^ (y)", "two\nlines", "", "end\\"];

describe("a shim", () => {
  it.each([
    ["npm", npmShim()],
    [
      "npm, resetting PATHEXT on its last line",
      npmShim().replace(leave, `${leave} set PATHEXT=%PATHEXT:;.JS;=;% &`),
    ],
    [
      "npm 6",
      batch([
        ...["@ECHO off", "SETLOCAL", "CALL :find_dp0", ...chooseNode, `"%_prog%"  "%dp0%\\${script}" %*`],
        ...["ENDLOCAL", "EXIT /b %errorlevel%", ":find_dp0", "SET dp0=%~dp0", "EXIT /b"],
      ]),
    ],
    ["npm.cmd", npmItself("NPM", '"%NPM_PREFIX_JS%"')],
    ["npx.cmd", npmItself("NPX", '"%NPM_PREFIX_JS%"')],
    ["an older npm.cmd", npmItself("NPM", '"%NPM_CLI_JS%" prefix -g')],
    ["pnpm", pnpmShim],
    ["yarn and corepack", batch(["@SETLOCAL", ...eitherNode])],
    ["yarn.cmd", `@echo off\nnode "%~dp0\\${script}" %*\n`],
    ["yarn global", '@"%~dp0\\..\\global\\inner.cmd"   %*\r\n'],
    ["yarn 4", `@goto #_undefined_# 2>NUL || @title %COMSPEC% & @setlocal & @"node" "%~dp0\\${script}" %*`],
  ])("of %s runs its script, with every argument intact", async (_form, shim) => {
    const place = machine({ "bin/agent.cmd": shim, "bin/agent": "#!/bin/sh", "global/inner.cmd": npmShim() });
    const child = spawnProgram("agent", awkward, place, "win32");
    expect(JSON.parse(await text(child.stdout))).toEqual(awkward);
  });

  it("keeps the flags and variables of the script's first line, and the Node beside it", () => {
    const place = machine({
      "bin/agent.cmd": npmShim("--no-warnings", ["@SET MODE=quiet"]),
      "bin/node.exe": "",
    });
    expect(windowsStart("agent", ["go"], place)).toEqual({
      program: join(place.cwd, "bin/node.exe"),
      args: ["--no-warnings", join(place.cwd, "my agent/cli.js"), "go"],
      env: { ...place.env, MODE: "quiet" },
    });
  });

  it("takes the Node on PATH before ours", () => {
    const place = machine({ "bin/agent.cmd": npmShim(), "first/node.exe": "" });
    expect(windowsStart("agent", [], place).program).toBe(join(place.cwd, "first/node.exe"));
  });

  it.each([
    [{}, "C:\\R & D\\node_modules"],
    [{ NODE_PATH: "D:\\mine" }, "C:\\R & D\\node_modules;D:\\mine"],
  ])("of pnpm sets NODE_PATH, given %o", (given, expected) => {
    const place = machine({ "bin/agent.cmd": pnpmShim }, given);
    expect(windowsStart("agent", [], place).env).toEqual({ ...place.env, NODE_PATH: expected });
  });

  it("of a compiled program starts that program", () => {
    const place = machine({ "bin/agent.cmd": batch([...npmHead, '"%dp0%\\..\\a.exe"   %*']), "a.exe": "" });
    expect(windowsStart("agent", awkward, place)).toEqual({
      program: join(place.cwd, "a.exe"),
      args: awkward,
      env: place.env,
    });
  });
});

describe("finding a program", () => {
  it.each([
    ["by its ending", "agent.cmd", {}],
    ["by a relative path", "bin\\agent", {}],
    ["past a script of the same name", "agent", { "first/agent.js": "", "first/agent": "" }],
    ["before one later on PATH", "agent", { "first/agent.cmd": npmShim(), "bin/agent.exe": "" }],
  ])("finds a shim %s", (_how, program, files) => {
    const place = machine({ "bin/agent.cmd": npmShim(), ...files });
    expect(windowsStart(program, [], place).args).toEqual([join(place.cwd, "my agent/cli.js")]);
  });

  it.each([
    ["an .exe, which PATHEXT puts first", { "bin/agent.exe": "", "bin/agent.cmd": npmShim() }],
    ["a program that is missing", {}],
  ])("leaves alone %s", (_what, files) => {
    const place = machine(files);
    expect(windowsStart("agent", awkward, place)).toEqual({
      program: "agent",
      args: awkward,
      env: place.env,
    });
  });

  it("looks for no batch file on other systems", async () => {
    const [error] = await once(
      spawnProgram("agent", [], machine({ "bin/agent.cmd": npmShim() }), "linux"),
      "error",
    );
    expect(error.message).toBe("spawn agent ENOENT");
  });
});

describe("any other batch file", () => {
  const run = `node "%~dp0\\${script}" %*`;

  it.each([
    ["changes folder first", ["cd /d %~dp0", run]],
    ["goes on afterwards", [run, "del state.json"]],
    ["runs two programs", [run, run]],
    ["may stop early", ["if not defined KEY (", "exit /b", ")", run]],
    ["redirects", [`node "%~dp0\\${script}" >log %*`]],
    ["uses a command of cmd.exe", ["echo %*"]],
    ["picks an argument", [`node "%~dp0\\${script}" %1 %*`]],
    ["names itself", ['"%~dp0\\go.bat" %*']],
  ])("goes to cmd.exe if it %s", (_how, lines) => {
    const place = machine({ "bin/go.bat": batch(lines) }, { SYSTEMROOT: "W" });
    expect(windowsStart("go", ["plain", "C:\\a b\\", "", "k=v"], place)).toEqual({
      program: join("W", "System32", "cmd.exe"),
      args: ["/d", "/v:off", "/s", "/c", `""${join(place.cwd, "bin/go.bat")}" plain "C:\\a b\\\\" "" "k=v""`],
      env: place.env,
      verbatim: true,
    });
  });

  it.each([...'"%!^&|<>()\r\n'])("is refused an argument with %j", async (mark) => {
    const place = machine({ "bin/go.bat": "echo %1" });
    const [error] = await once(spawnProgram("go", ["fine", `a${mark}b`], place, "win32"), "error");
    expect(error.message).toBe(
      `${join(place.cwd, "bin/go.bat")} is a batch file, and cmd.exe would interpret the ${JSON.stringify(mark)} ` +
        "in its argument 2. Remove that character, or name the program that the file starts",
    );
  });

  it("is refused if cmd.exe would expand its path", () => {
    expect(() => windowsStart("%a%\\go", [], machine({ "%a%/go.bat": "echo" }))).toThrow(
      'the "%" in its path',
    );
  });
});
