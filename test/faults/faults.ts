import { setTimeout } from "node:timers/promises";
import { shuffled } from "../../src/support/random.js";
import { killHard } from "../helpers/processes.js";
import { leaseMs } from "./deployment.js";

export const modes = ["cli", "service", "workers"];
const mostInOneRun = 12;

const pick = (items, draw) => items[Math.floor(draw * items.length)];
const refusal = (status, type, headers) => () => ({
  status,
  headers,
  body: { error: { type, message: type } },
});

/** Kills a program and lets it be started again. */
const kill = (program) => program?.signal("SIGKILL");

/**
 * A fault either replaces the provider's answer, or strikes a deployment. `strike` is falsy if it found no victim, and
 * otherwise may give a promise of its own end. `draw` is the fault's random number.
 */
export const kinds = {
  "kill the command": { modes: ["cli"], strike: ({ evaluator }) => kill(evaluator) },
  "kill the service": { modes: ["service", "workers"], strike: ({ evaluator }) => kill(evaluator) },
  "kill a target": {
    delivery: true,
    strike(deployment, draw) {
      const agent = pick(deployment.agents(), draw);
      if (agent) killHard(agent);
      return agent;
    },
  },
  "kill a worker": {
    modes: ["workers"],
    delivery: true,
    strike: (deployment, draw) => kill(pick(deployment.busyWorkers(), draw)),
  },
  "pause a worker": {
    modes: ["workers"],
    delivery: true,
    strike(deployment, draw) {
      const worker = pick(deployment.busyWorkers(), draw);
      const wake = () => worker.signal("SIGCONT");
      return worker?.signal("SIGSTOP") && setTimeout(leaseMs * (0.5 + 2 * draw)).then(wake);
    },
  },
  "restart the queue": { modes: ["workers"], delivery: true, strike: ({ queue }) => kill(queue) },
  "fill the disk": {
    strike: ({ disk }, draw) => setTimeout(500 + 2500 * draw).then(disk.fill(Math.floor(draw * 1000) % 12)),
  },
  "answer 429": { answer: refusal(429, "rate_limit_error", { "retry-after-ms": "100" }) },
  "answer 500": { answer: refusal(500, "api_error") },
  "answer 529": { answer: refusal(529, "overloaded_error") },
  "answer half a body": {
    answer({ response }, whole) {
      response.end = (body) => response.write(body.slice(0, body.length / 2), () => response.destroy());
      return whole;
    },
  },
  "answer garbage": {
    answer: (_call, _whole, draw) => ({
      status: 200,
      body: pick(["<html>Bad gateway</html>", '{"choices":[{"mess', "{}", "null", "\u0000\ufffd", ""], draw),
    }),
  },
  "answer nothing": { answer: () => null },
};

export const kindsLike = (word) => Object.keys(kinds).filter((kind) => kind.includes(word));

/** Every kind comes once before any comes twice. The result is a queue of faults for each mode. */
export function schedule(count, only, random) {
  const queues = Object.fromEntries(modes.map((mode) => [mode, []]));
  for (let deck = [], dealt = 0; dealt < count; dealt++) {
    if (deck.length === 0) deck = shuffled(kindsLike(only), random);
    const kind = deck.pop();
    // Short delays fall among the writes of a reply. Long ones reach updates, restarts and starting processes.
    const fault = {
      kind,
      place: random(),
      delayMs: 500 ** random(),
      inFlight: random() < 0.5,
      draw: random(),
    };
    queues[pick(kinds[kind].modes ?? modes, random())].push(fault);
  }
  return queues;
}

/** Takes the faults of one run from a queue, each with the number of the call that sets it off. */
export function faultsForRun(queue, { deliveries, all }) {
  return queue
    .splice(0, mostInOneRun)
    .map((fault) => ({
      ...fault,
      at: Math.floor(fault.place * (kinds[fault.kind].delivery ? deliveries - 2 : all - 2)),
    }))
    .sort((a, b) => a.at - b.at);
}
