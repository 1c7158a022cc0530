import { execFileSync } from "node:child_process";

/** Tests run the built CLI and the built agent, as users do. */
export default function build() {
  execFileSync(process.execPath, ["scripts/build.mjs"], { stdio: "inherit" });
}
