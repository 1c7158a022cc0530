// Keeps a large run's file small enough to send.
import { gzipSync } from "node:zlib";
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { safeHtml } from "./page.js";

/** Up to this size, the transcripts stay plain, and read without a script. */
const plainBytes = 3_500_000;
/** Under 5 MB, with room for the styles and the script. */
const mostBytes = 4_900_000;
/** How much of what may be left out is kept, at each try. */
const shares = [1, 0.5, 0.25, 0.1, 0.02];

function Packed({ data }: { data: string }) {
  return (
    <p id="packed" class="notice" data-gzip={data}>
      The transcripts of a run this large are compressed. They open here once the page's script has run.
    </p>
  );
}

/**
 * The most of `part` that fits: all of it plain, or else compressed, with a share of what may be left out.
 * What may not be left out stays, whatever its size. `used` is what the rest of the file counts for.
 */
export function fitted(part: (share: number) => Child, used: number): Child {
  const whole = safeHtml(part(1));
  if (used + Buffer.byteLength(whole) <= plainBytes) return raw(whole);
  const pack = (share: number) => gzipSync(share === 1 ? whole : safeHtml(part(share))).toString("base64");
  for (const share of shares) {
    const data = pack(share);
    if (used + data.length <= mostBytes) return <Packed data={data} />;
  }
  return <Packed data={pack(0)} />;
}
