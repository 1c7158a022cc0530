import { readdirSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, parse, relative, resolve, sep } from "node:path";
import * as z from "zod";
import { isBareName, kindOf, shippedContracts, shippedFile, shippedNames } from "../plan/locate.js";
import { manifestSchema } from "../plan/manifest.js";
import { type Schedule, scheduleSchema } from "../plan/schedule.js";
import { type ParsedFile, parseFile } from "../support/document.js";
import { InputError, messageOf } from "../support/errors.js";
import { gatherWarnings } from "../support/file-warnings.js";
import { readText } from "../support/read-text.js";
import { serviceLimits } from "./limits.js";

export const campaignSchema = z.object({
  /** What a request calls it: a path in the served folder, or a shipped campaign's name. */
  campaign: z.string(),
  source: z.enum(["served", "shipped"]),
  description: z.string().nullable(),
  /** The names of its own targets and judges. */
  targets: z.array(z.string()),
  judges: z.array(z.string()),
  /** Why the file cannot be read. */
  problem: z.string().nullable(),
});
export type CampaignEntry = z.output<typeof campaignSchema>;

/** `webhook` and `hasCron` go by the text for a file that cannot be read. */
type FoundCampaign = CampaignEntry & {
  schedule: Schedule | null;
  webhook: Schedule["webhook"];
  hasCron: boolean;
};

/** A slip in a file is what its webhook most needs to hear of. */
function webhookIn(text: string): Schedule["webhook"] {
  const live = text.replace(/^[ \t]*#.*$/gm, "");
  const urlVariable = /\burlVariable["']?: *["']?(\w+)/.exec(live)?.[1];
  const url = /\bwebhook["']?: *["']?(http[^\s"',}]+)/.exec(live)?.[1];
  return scheduleSchema.shape.webhook.safeParse(urlVariable ? { urlVariable } : url).data;
}

const namesOf = (entries: string[] | Record<string, unknown>) =>
  Array.isArray(entries) ? entries : Object.keys(entries);

const blank = { description: null, targets: [], judges: [], schedule: null };

function describe(campaign: string, source: CampaignEntry["source"], { read }: ParsedFile): FoundCampaign {
  const { description = null, targets, judges, schedule = null } = read(manifestSchema).value;
  const names = { targets: namesOf(targets), judges: namesOf(judges) };
  return {
    campaign,
    source,
    description,
    ...names,
    schedule,
    webhook: schedule?.webhook,
    hasCron: schedule !== null,
    problem: null,
  };
}

/** Contracts, suites and oracles share the folder. Only a campaign has one of these fields at its top. */
function campaignIn(file: string, name: string): FoundCampaign | null {
  const marks = ["contracts", "suites", "targets"];
  let text = "";
  let isCampaign: boolean | undefined;
  try {
    text = readText(file);
    // The folder holds other programs' files too. A campaign's warnings are logged when it is run.
    const parsed = gatherWarnings(new Map(), () => parseFile(file, text));
    const fields = parsed.fields();
    isCampaign = marks.some((field) => field in fields) && !("run" in fields) && !("cases" in fields);
    return isCampaign ? describe(name, "served", parsed) : null;
  } catch (error) {
    // A campaign with a slip, even in its YAML, is still listed, with the slip.
    isCampaign ??= new RegExp(`^(${marks.join("|")}):`, "m").test(text);
    return isCampaign
      ? {
          ...blank,
          campaign: name,
          source: "served",
          webhook: webhookIn(text),
          hasCron: /^[^#\n]*\bcron\b/m.test(text),
          problem: messageOf(error),
        }
      : null;
  }
}

/** A contract with a slip is still offered, and the slip is told when it is chosen. */
function isContract(file: string): boolean {
  let text = "";
  try {
    text = readText(file);
    return (
      text.includes("designation") &&
      "designation" in gatherWarnings(new Map(), () => parseFile(file, text)).fields()
    );
  } catch {
    return /^designation:/m.test(text);
  }
}

/** The folder whose campaigns a request may name. */
export class ServedFolder {
  readonly root: string;
  readonly #home: string;
  readonly #known = new Map<string, { stamp: string; found: FoundCampaign | null; contract: boolean }>();

  /** `home` is the store: agents write there, so nothing in it is a campaign. */
  constructor(folder: string, home: string) {
    if (kindOf(folder) !== "folder")
      throw new InputError(`${folder} is not a folder. Name the one to serve.`);
    this.root = realpathSync(folder);
    this.#home = realpathSync(home);
  }

  /** The real path of something that is served, with every link followed; otherwise null. */
  #served(path: string): string | null {
    if (kindOf(path) === null) return null;
    const real = realpathSync(path);
    const inside = relative(this.root, real);
    const hidden = inside.split(sep).some((name) => name.startsWith(".") || name === "node_modules");
    return hidden || isAbsolute(inside) || real.startsWith(join(this.#home, "agents")) ? null : real;
  }

  /** The file that a request means. Whether something exists outside the folder does not show. */
  locate(campaign: string): string {
    const short = isBareName(campaign) ? [`${campaign}.yaml`, `campaigns/${campaign}.yaml`] : [];
    if (shippedNames("campaigns").includes(campaign)) return shippedFile("campaigns", campaign, "campaign");
    const [file] = [...short, campaign].flatMap((path) => this.#served(resolve(this.root, path)) ?? []);
    if (file) return file;
    throw new InputError(
      `campaign: "${campaign}" is neither in the served folder nor a shipped campaign. GET /api/campaigns lists them.`,
    );
  }

  /** The files of each contract that a form may name: the folder's own by path, then the shipped ones and their splits. */
  contracts(): Map<string, string[]> {
    const own = this.#dataFiles().filter(
      (file) => this.#read(file) === null && this.#known.get(file)?.contract,
    );
    return new Map([
      ...own.map((file): [string, string[]] => [relative(this.root, file).replaceAll(sep, "/"), [file]]),
      ...shippedContracts(),
    ]);
  }

  #dataFiles(): string[] {
    const files: string[] = [];
    const walk = (folder: string, depth: number) => {
      for (const entry of entriesOf(folder)) {
        const path = join(folder, entry.name);
        const wanted = entry.isDirectory()
          ? depth < serviceLimits.folderDepth
          : /^\.(ya?ml|json)$/i.test(parse(path).ext);
        if (!wanted || files.length >= serviceLimits.folderFiles || this.#served(path) === null) continue;
        if (entry.isDirectory()) walk(path, depth + 1);
        else files.push(path);
      }
    };
    walk(this.root, 0);
    return files.sort();
  }

  /** Schedules read the folder every few seconds, so a file is parsed again only when it has changed. */
  #read(file: string): FoundCampaign | null {
    const stat = statSync(file, { throwIfNoEntry: false });
    const stamp = `${stat?.ino} ${stat?.size} ${stat?.ctimeMs}`;
    const known = this.#known.get(file);
    if (known?.stamp === stamp) return known.found;
    const name = relative(this.root, file).replaceAll(sep, "/");
    const found = campaignIn(file, name);
    this.#known.set(file, { stamp, found, contract: found === null && isContract(file) });
    return found;
  }

  /** The folder's own campaigns, as its files are now. */
  campaigns(): FoundCampaign[] {
    const files = new Set(this.#dataFiles());
    for (const file of this.#known.keys()) if (!files.has(file)) this.#known.delete(file);
    return [...files].flatMap((file) => this.#read(file) ?? []);
  }
}

export function shippedCampaigns(): FoundCampaign[] {
  return shippedNames("campaigns").map((name) =>
    describe(name, "shipped", parseFile(shippedFile("campaigns", name, "campaign"))),
  );
}

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
