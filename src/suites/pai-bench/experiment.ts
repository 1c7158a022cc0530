import type { Manifest } from "../../plan/manifest.js";
import type { Locate } from "../../support/document.js";
import type { Mode } from "./case.js";
import type { Pair } from "./fields.js";
import type { Profile } from "./profile.js";

/** What a release folder, a manifest or one compiled profile asks to be run. */
export interface Experiment {
  name: string;
  /** Null for compiled profiles, which do not name theirs. */
  suite: string | null;
  profiles: Profile[];
  pairs: Pair[];
  modes: Mode[];
  repeats: number;
  targets: Manifest["targets"];
  at: Locate;
}
