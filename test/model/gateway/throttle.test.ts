import { setMaxListeners } from "node:events";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { retryPolicy } from "../../../src/model/gateway/retry.js";
import { Throttle } from "../../../src/model/gateway/throttle.js";
import { ModelError } from "../../../src/protocol/model-error.js";
import { seeded } from "../../../src/support/random.js";

// Time is simulated, so throughput is exact whatever the machine is doing.
const { sleep } = vi.hoisted(() => ({ sleep: (ms) => new Promise((wake) => setTimeout(wake, ms)) }));
vi.mock("node:timers/promises", () => ({ setTimeout: sleep }));
beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

const { signal } = new AbortController();
setMaxListeners(0, signal);
const answer = { outcome: "answered", text: "", calls: [], stop: null, usage: { calls: 1 } };

/** Each limit says how long a call must wait, or null to take it; and how long `calls` take at best. */
const concurrent = (most) => (latency) => ({
  refuses: (open) => (open < most ? null : 1000),
  bestMs: (calls) => (calls / most) * latency,
});
const bucket = (perSecond, size) => () => {
  let [tokens, at] = [size, 0];
  return {
    refuses() {
      tokens = Math.min(size, tokens + ((Date.now() - at) * perSecond) / 1000);
      at = Date.now();
      if (tokens < 1) return Math.ceil(((1 - tokens) / perSecond) * 1000);
      tokens--;
      return null;
    },
    bestMs: (calls) => ((calls - size) / perSecond) * 1000,
  };
};
const fixedWindow = (perSecond) => () => {
  const used = [];
  return {
    refuses() {
      const second = Math.floor(Date.now() / 1000);
      used[second] = (used[second] ?? 0) + 1;
      return used[second] > perSecond ? 1000 - (Date.now() % 1000) : null;
    },
    bestMs: (calls) => (calls / perSecond - 1) * 1000,
  };
};
const slidingWindow = (perSecond) => () => {
  const taken = [];
  return {
    refuses() {
      const wait = (taken.at(-perSecond) ?? -1000) + 1000 - Date.now();
      if (wait > 0) return wait;
      taken.push(Date.now());
      return null;
    },
    bestMs: (calls) => (calls / perSecond - 1) * 1000,
  };
};

async function load(makeLimit, latency, advise, callers, calls) {
  const limit = makeLimit(latency);
  const random = seeded("latency");
  let [open, refused, left, served] = [0, 0, calls, 0];
  const model = new Throttle(retryPolicy(0, () => {})).around({
    async complete() {
      const wait = limit.refuses(open);
      if (wait !== null) {
        refused++;
        await sleep(2);
        throw new ModelError("throttled", "429.", advise(wait));
      }
      open++;
      await sleep(Math.round(latency * (0.75 + random() / 2)));
      open--;
      return answer;
    },
  });
  const caller = async () => {
    while (left-- > 0) {
      const { usage } = await model.complete({}, signal);
      served += usage.calls;
    }
  };
  const ended = Promise.all(Array.from({ length: callers }, caller)).then(Date.now);
  await vi.runAllTimersAsync();
  const share = limit.bestMs(calls) / (await ended);
  expect(served).toBe(calls + refused);
  return { share, refused: refused / calls };
}

describe.each([
  ["no Retry-After", () => null],
  ["an exact Retry-After", (ms) => ms],
  ["Retry-After in whole seconds", (ms) => Math.ceil(ms / 1000) * 1000],
])("with %s", (_advice, advise) => {
  it.each([
    ["1 call at once", concurrent(1), 50, 8, 0.1],
    ["4 calls at once", concurrent(4), 50, 8, 0.1],
    ["20 calls at once", concurrent(20), 500, 64, 0.15],
    ["a bucket of 20 a second", bucket(20, 20), 50, 16, 2],
    ["a bucket of 5 a second, with slow calls", bucket(5, 50), 2000, 32, 2],
    ["a fixed window of 20 a second", fixedWindow(20), 20, 16, 2],
    ["a sliding window of 20 a second", slidingWindow(20), 50, 16, 2],
  ])("reaches nine tenths of %s and fails no call", async (_limit, limit, latency, callers, mostRefused) => {
    const { share, refused } = await load(limit, latency, advise, callers, 800);
    expect(share).toBeGreaterThanOrEqual(0.9);
    expect(refused).toBeLessThan(mostRefused);
  });
});

it.each([
  ["exact advice", (ms) => ms, 0.9],
  // A wait of a whole second is obeyed, and here it overshoots the window's end by a fifth.
  ["advice rounded up to a second", () => 1000, 0.8],
])("fills a one-second window with slow calls, given %s", async (_advice, advise, least) => {
  expect((await load(fixedWindow(40), 200, advise, 32, 800)).share).toBeGreaterThanOrEqual(least);
});

it("pauses the run when a provider takes nothing for a minute, having asked it seldom", async () => {
  const complete = vi.fn(() => Promise.reject(new ModelError("throttled", "429.")));
  const model = new Throttle(retryPolicy(0, () => {})).around({ complete });
  const ended = Promise.allSettled(Array.from({ length: 8 }, () => model.complete({}, signal)));
  await vi.runAllTimersAsync();
  expect((await ended).map(({ reason }) => reason.fault)).toEqual(Array(8).fill("exhausted"));
  expect(complete.mock.calls.length).toBeLessThan(80);
});

it("lets a queued call be cancelled", async () => {
  const complete = vi.fn(() => Promise.reject(new ModelError("throttled", "429.")));
  const stop = new AbortController();
  const call = new Throttle(retryPolicy(0, () => {})).around({ complete }).complete({}, stop.signal);
  await vi.advanceTimersByTimeAsync(1);
  stop.abort(new Error("Interrupted."));
  await expect(call).rejects.toThrow("Interrupted.");
  await vi.runAllTimersAsync();
  expect(complete).toHaveBeenCalledTimes(1);
});
