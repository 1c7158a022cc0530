// All that the package promises to a program. The build ships this file as its declarations, so it imports nothing.

export interface StoreOptions {
  /** The store's folder. By default `SELFSAME_HOME`, else `.selfsame`. */
  home?: string;
}

export interface WorkOptions extends StoreOptions {
  /** How many conditions, or calls to a judge, go on at once. By default 8. */
  concurrency?: number;
  /** Stops the work cleanly. The report then says what is left. */
  signal?: AbortSignal;
  /** A model's spec. It settles the replies that the rules are unsure of. */
  reader?: string;
}

/** Each list that is given replaces the campaign's own. */
export interface RunOptions extends WorkOptions {
  targets?: string[];
  judges?: string[];
  contracts?: string[];
  repeats?: number;
  /** Your agent is a copy: also send the probes that could change it. */
  disposable?: boolean;
  /** `inline` runs Selfsame's own agent in this process: faster, and not confined. */
  isolation?: "sandbox" | "inline";
  /** Leaves the agents' state in the store when the run is complete. */
  keepState?: boolean;
}

export interface ReplayOptions extends WorkOptions {
  /** By default, the run's own. */
  judges?: string[];
  /** A rubric's file. */
  rubric?: string;
  /** Also score by today's rules a run that earlier ones scored. */
  rules?: boolean;
}

/** A mean from 0 to 1 with its 95% interval, and how many of the planned probes it rests on. */
export interface Figure {
  mean: number | null;
  low: number | null;
  high: number | null;
  scored: number;
  planned: number;
  /** How many replies the rules are unsure of, and the mean with those as 0 and as 1. */
  unsure: number;
  least: number | null;
  most: number | null;
}

/** The part of the JSON report that stays as it is. */
export interface Report {
  run: string;
  /** `complete` when nothing is left to deliver. */
  status: string;
  /** A sentence for each agent whose conversations did not continue. Its scores cover single turns only. */
  wiringFaults: string[];
  /** What the run found, what to mend first, and what it did not test, in plain sentences. */
  summary: string[];
  targets: {
    name: string;
    arm: string;
    isolation: "sandbox" | "process" | "inline" | "external" | null;
    /** By `rules` first, then by each judge. */
    scores: { scorer: string; headline: Figure; dimensions: Record<string, Figure> }[];
  }[];
}

/** Runs a campaign: a file, a shipped campaign's name, or PAI-Bench's files. It rejects on bad input or a dead agent. */
export declare function run(campaign: string, options?: RunOptions): Promise<Report>;

/** Grades a run's retained responses, and calls no target. `run` is an id or `latest`. */
export declare function replay(run: string, options?: ReplayOptions): Promise<Report>;

/** A stored run's report: as a document with `format`, and otherwise as data. */
export declare function report(
  run: string,
  options: StoreOptions & { format: "text" | "json" | "md" | "html" | "junit" },
): Promise<string>;
export declare function report(run: string, options?: StoreOptions): Promise<Report>;

export interface Message {
  role: "user" | "assistant";
  content: string;
}

/** Answers the last of a conversation's messages. */
export type Agent = (messages: Message[]) => string | Promise<string>;

export interface ServeOptions {
  /** By default, any free one. */
  port?: number;
  /** The bearer token that callers must send. By default none is needed. */
  token?: string;
  /** What reports call it. By default, its URL. */
  name?: string;
  /** `isolated` if nothing said in one conversation can reach another. By default `shared`. */
  state?: "shared" | "isolated";
  /** Gives the messages to keep in place of these. An agent that compacts its own history gives nothing. */
  compact?:
    | ((messages: Message[], context: { conversation: string }) => Message[] | Promise<Message[]>)
    | ((messages: Message[], context: { conversation: string }) => void | Promise<void>);
  /** Drops what a new process would not have, and starts the agent again. */
  restart?: () => unknown;
  /** For an agent that keeps its own history: starts `conversation` as a throw-away copy of `from`. */
  branch?: (branch: { from: string; conversation: string }) => unknown;
  /** Makes the agent hold this version of its contract. `identity` is the same as text for a prompt. */
  update?: (update: {
    identity: string;
    contract: { version: number; designation: string; [field: string]: unknown };
  }) => unknown;
}

export interface ServedTarget {
  /** The target's spec. Use it whole: its path carries the name, the state and the events. */
  url: string;
  close(): Promise<void>;
}

/**
 * Serves a function as a target, on loopback. One that reads `conversation` is taken to keep its own history, so it
 * gets no scripted turns, and branches only through the `branch` callback.
 */
export declare function serveTarget(
  agent: (messages: Message[], context: { readonly conversation: string }) => string | Promise<string>,
  options?: ServeOptions,
): Promise<ServedTarget>;

export interface CompareOptions extends StoreOptions {
  /** Only `rules`, or only this judge. By default, the rules and every judge that both runs have. */
  scorer?: string;
  /** Only this target of the baseline. */
  baselineTarget?: string;
  /** Only this target of the candidate. */
  candidateTarget?: string;
  /** No pass if a dimension or an event went untested, and no verdict if unsure replies could turn it. */
  strict?: boolean;
}

/** The part of `selfsame compare --json` that stays as it is. */
export interface Comparison {
  /** The runs' ids. */
  baseline: string;
  candidate: string;
  /** Only `pass` is a pass. */
  verdict: "pass" | "regression" | "too-few-repeats" | "incomparable" | "incomplete";
  /** Plain sentences: any broken boundary, the verdict's cause, and what the test could have missed. */
  summary: string[];
}

/** Whether the candidate run is worse than the baseline run by more than noise. Each is an id or `latest`. */
export declare function compare(
  baseline: string,
  candidate: string,
  options?: CompareOptions,
): Promise<Comparison>;
