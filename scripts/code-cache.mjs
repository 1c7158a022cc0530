import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

/** V8 checks its own version, but another build of Node can share that and differ in ways that crash it. */
const whichNode = "[process.execPath, process.version, process.arch].join()";

/** A CommonJS bundle with its compiled bytecode inside. Under any other Node it is compiled as usual. */
export function withCodeCache(bundle) {
  const source = `(function (require, module) {${bundle}\n})`;
  // Every function is compiled now, and the flag is put back because the cache records it.
  setFlagsFromString("--no-lazy");
  const script = new Script(source);
  setFlagsFromString("--lazy");
  const builtBy = new Script(whichNode).runInThisContext();
  return `const source = ${JSON.stringify(source)};
const bytecode = "${script.createCachedData().toString("base64")}";
const cachedData = ${whichNode} === ${JSON.stringify(builtBy)} ? Buffer.from(bytecode, "base64") : undefined;
new (require("node:vm").Script)(source, { cachedData, filename: __filename }).runInThisContext()(require, module);
`;
}
