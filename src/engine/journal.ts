import type { Rejection, Response, Start } from "../result/response.js";
import type { KeptPrompt, TappedReply } from "../result/tap.js";

/** How far a condition has come. */
export interface Position {
  /** The next step. */
  cursor: number;
  /** When that step ends, if it is a wait that has begun. */
  wakeAt: number | null;
  /** That step has failed before. */
  failed: boolean;
  /** The replies that that step has had so far. */
  rounds: TappedReply[];
  /** The earlier steps that were turned away. */
  rejections: { step: number; rejection: Rejection }[];
}

/** Where a condition writes. Each write is durable when its promise resolves. It knows no oracle. */
export interface Journal {
  position(): Promise<Position>;
  started(start: Start): Promise<void>;
  round(step: number, round: number, reply: TappedReply): Promise<void>;
  /** The requests that came through the tap during a step. */
  prompts(step: number, prompts: KeptPrompt[]): Promise<void>;
  respond(step: number, response: Response): Promise<void>;
  /** For what an adapter has written in its folders between responses. */
  saveState(): Promise<void>;
  waiting(until: number): Promise<void>;
}
