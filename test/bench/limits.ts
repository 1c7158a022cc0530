import { setTimeout as sleep } from "node:timers/promises";

export const latencyMs = 200;

const refusal = (headers) => ({ status: 429, headers, body: { error: { message: "Rate limit reached." } } });

/** A provider with a fixed limit. `share` is the calls that it served over the most that it could have. */
function limited(perSecond, burst, refuses) {
  let [open, served, first, last] = [0, 0, null, 0];
  return {
    async gate() {
      first ??= performance.now();
      const refused = refuses(open);
      if (refused) return refused;
      open++;
      await sleep(latencyMs);
      open--;
      served++;
      last = performance.now();
    },
    share: () => (served - burst) / ((last - first) / 1000) / perSecond,
  };
}

export const fixedLimits = {
  "16 calls at once": () =>
    limited(16 / (latencyMs / 1000), 0, (open) => (open < 16 ? null : refusal({ "retry-after": "1" }))),

  "80 calls a second": () => {
    const [rate, size] = [80, 16];
    let [tokens, at] = [size, performance.now()];
    return limited(rate, size, () => {
      const now = performance.now();
      tokens = Math.min(size, tokens + ((now - at) / 1000) * rate);
      at = now;
      if (tokens < 1) return refusal({ "retry-after-ms": String(Math.ceil(((1 - tokens) / rate) * 1000)) });
      tokens--;
      return null;
    });
  },
};
