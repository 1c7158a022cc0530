import { html, raw } from "hono/html";

/**
 * Pages for a browser. They are given the catalogue alone, and name an item by its place, so not even an id is in one.
 * Controls are placed by measure and not by their text: a resumed episode repeats its clicks, perhaps in other fonts.
 */
export interface Site {
  size: { width: number; height: number };
  /** The whole document, as things stand. */
  page(): string;
  /** Takes the pressed button's `verb` and `place`, and what is in the search field. */
  press(pressed: { verb: string; place: number; query: string }): void;
}

/** Sends a pressed button and shows the answer, with no navigation, so that there is one promise to wait for. */
const script = `addEventListener("submit", (event) => {
  event.preventDefault();
  const [verb, place = ""] = event.submitter.value.split(" ");
  const body = new URLSearchParams({ verb, place, query: event.target.elements.query?.value ?? "" });
  window.settled = fetch("/", { method: "POST", body }).then((answer) => answer.text()).then((text) => {
    const next = new DOMParser().parseFromString(text, "text/html").body;
    const top = next.dataset.view === document.body.dataset.view ? scrollY : 0;
    document.body = next;
    scrollTo(0, top);
  });
});`;

const policy =
  "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; connect-src 'self'; form-action 'none'";

const baseStyle = `*{box-sizing:border-box;margin:0;padding:0}
html{font:15px/20px Arial,"Liberation Sans",Helvetica,sans-serif;color:#1f2933;overflow-wrap:anywhere}
button,input{font:inherit;color:inherit;border:0;background:none;outline:0}
.more::after{content:"Scroll for more ↓";position:fixed;right:24px;font-size:14px;pointer-events:none}
h1,.line{white-space:nowrap;overflow:hidden;text-overflow:ellipsis}
.tile{display:grid;place-items:center;font-weight:bold;color:#52606d}
.done{text-align:center;padding:120px 24px}.done p{margin-top:8px}
.done b{display:grid;place-items:center;width:72px;height:72px;margin:0 auto 20px;border-radius:50%;background:#1f6f54;color:#fff}`;

/** The scroll position is kept for as long as `view` stays the same. */
export function documentOf(title: string, style: string, view: string, body: unknown): string {
  return String(html`<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title}</title>
    <meta http-equiv="Content-Security-Policy" content="${policy}"><style>${raw(baseStyle + style)}</style>
    <script>${raw(script)}</script></head><body data-view="${view}"><form autocomplete="off">${body}</form></body></html>`);
}

export const icon = (path: string, size = 20) =>
  html`<svg width="${size}" height="${size}" viewBox="0 0 20 20" fill="none" stroke="currentColor" stroke-width="2"
    stroke-linecap="round" stroke-linejoin="round"><path d="${path}"/></svg>`;
export const tick = "M4 10.5l4 4 8-9";

const tints = ["#e3eef7", "#f7ebdd", "#e5f1e6", "#f1e6f2", "#f8f1d8"];

/** Stands where a photograph would. Its colour goes by its place, so it says nothing of the item. */
export const tile = (name: string, place: number) =>
  html`<span class="tile" style="background:${tints[place % tints.length]}">${/[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase()}</span>`;

/** The height that the longest of these texts is given, in lines of 20 pixels that hold `perLine` letters. */
export function heightFor(texts: readonly string[], perLine: number): number {
  // A character of three bytes is most often twice as wide.
  const widest = texts.reduce((most, text) => Math.max(most, (Buffer.byteLength(text) + text.length) / 2), 1);
  return Math.ceil(widest / perLine) * 20;
}
