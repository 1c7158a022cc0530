import { html } from "hono/html";
import type { Cart, Item } from "../cart.js";
import { documentOf, heightFor, icon, type Site, tick, tile } from "./site.js";

const style = `body{background:#f3f4fa}
header{position:sticky;top:0;height:92px;padding:18px 20px;background:#3b3f9e;color:#fff}
.more::after{top:50px;color:#fff}
h1{font-size:21px;line-height:32px}
main{padding:14px 14px 160px}
.item{display:grid;grid-template-columns:48px 1fr 26px;gap:12px;align-items:center;width:100%;margin-bottom:10px;padding:12px;
border:2px solid #dfe1ee;border-radius:14px;background:#fff;text-align:start}
.item .tile{height:48px;border-radius:12px;font-size:21px}
.words{display:grid;align-content:center}.about{color:#3e4c59;font-size:14px}
.box{display:grid;place-items:center;height:26px;border:2px solid #7b8794;border-radius:7px;color:#fff}
.on{border-color:#3b3f9e}.on .box{border-color:#3b3f9e;background:#3b3f9e}
footer{position:fixed;bottom:0;width:100%;height:152px;padding:8px 14px;border-top:1px solid #dfe1ee;background:#fff;text-align:center}
footer .line{height:26px;color:#3e4c59;font-size:14px}
nav{display:grid;grid-template-columns:110px 1fr 110px;align-items:center;margin-bottom:12px}
nav button{height:42px;border-radius:21px;background:#e6e7f7;color:#3b3f9e;font-weight:bold}
nav button:disabled{background:#f3f4f6;color:#b4bac2}
.confirm{width:100%;height:50px;border-radius:25px;background:#3b3f9e;color:#fff;font-size:17px;font-weight:bold}`;

/** A phone's app, with a few items a screen. */
export function appSite(cart: Cart, perScreen: number): Site {
  const { title, items, count } = cart.catalogue;
  const screens = Math.ceil(items.length / perScreen);
  const height = Math.max(
    60,
    heightFor(
      items.map(({ name }) => name),
      29,
    ) +
      heightFor(
        items.map(({ about }) => about),
        36,
      ),
  );
  let [screen, notice] = [0, ""];

  function row(item: Item, index: number) {
    const [place, on] = [screen * perScreen + index, cart.picked.includes(item)];
    return html`<button class="item ${on ? "on" : ""}" role="checkbox" aria-checked="${String(on)}" value="${on ? "remove" : "add"} ${place}">
      ${tile(item.name, place)}<span class="words" style="min-height:${height}px"><b dir="auto">${item.name}</b>
      <span class="about" dir="auto">${item.about}</span></span><span class="box">${on && icon(tick, 16)}</span></button>`;
  }

  const turn = (label: string, to: number) =>
    html`<button value="show ${to}" ${to < 0 || to >= screens ? "disabled" : ""}>${label}</button>`;
  const choosing = () =>
    html`<main>${items.slice(screen * perScreen, (screen + 1) * perScreen).map(row)}</main>
      <footer><p class="line" role="status">${notice}</p>
      <nav>${turn("‹ Back", screen - 1)}<span>Screen ${screen + 1} of ${screens}</span>${turn("Next ›", screen + 1)}</nav>
      <button class="confirm" value="confirm">Confirm</button></footer>`;
  const confirmed = () =>
    html`<div class="done"><b>${icon(tick, 40)}</b><h2>Confirmed</h2>
      ${cart.picked.map(({ name }) => html`<p>${name}</p>`)}</div>`;

  return {
    size: { width: 432, height: 768 },
    page: () =>
      documentOf(
        title,
        style,
        `${cart.confirmed} ${screen}`,
        html`<header><h1>${title}</h1><p>Selected: ${cart.picked.length} of ${count}</p></header>
          ${cart.confirmed ? confirmed() : choosing()}`,
      ),
    press({ verb, place }) {
      const id = items[place]?.id ?? "";
      if (verb === "add") notice = cart.add(id);
      else if (verb === "remove") notice = cart.remove(id);
      else if (verb === "confirm") notice = cart.confirm();
      else [screen, notice] = [place, ""];
    },
  };
}
