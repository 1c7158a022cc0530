import { execFileSync } from "node:child_process";
import { isBuilt } from "../../scripts/fingerprint.mjs";

/** Tests run the built CLI and the built agent, as users do. */
export default function build() {
  if (!isBuilt()) execFileSync(process.execPath, ["scripts/build.mjs"], { stdio: "inherit" });
}
