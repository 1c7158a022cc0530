import { html } from "hono/html";
import type { Cart, Item } from "../cart.js";
import { documentOf, heightFor, icon, type Site, tick, tile } from "./site.js";

const style = `body{background:#f6f5f2}
header{position:sticky;top:0}
.bar{display:grid;grid-template-columns:minmax(0,1fr) 240px 84px 100px 170px;align-items:center;height:64px;padding:0 24px;background:#17402f;color:#fff}
h1{font:bold 23px/32px Georgia,"Liberation Serif",serif;padding-right:16px}
.bar input,.bar button{height:38px}
.bar input{padding:0 12px;border-radius:6px 0 0 6px;background:#fff;color:#1f2933}
.bar input:focus{box-shadow:inset 0 0 0 3px #2f80ed}
.bar .search{border-radius:0 6px 6px 0;background:#f2c14e;color:#1f2933;font-weight:bold}
.bar .basket{display:flex;gap:8px;align-items:center;justify-content:center;border:1px solid #fff;border-radius:6px;white-space:nowrap}
.more::after{top:72px}
.notice{height:36px;padding:8px 160px 8px 24px;background:#e4efe8}
main{padding:0 24px 24px}
h2{height:48px;font-size:18px;line-height:52px}
.grid{display:grid;grid-template-columns:repeat(4,232px);gap:16px}
.card{display:flex;flex-direction:column;background:#fff;border:1px solid #dcdad3;border-radius:8px;overflow:hidden}
.card .tile{height:56px;font-size:26px}
.card div{flex:1 0 auto;margin:10px 12px 0}
.about{color:#3e4c59;font-size:14px}
.buy,.plain{height:36px;border-radius:6px;font-weight:bold}
.buy{background:#1f6f54;color:#fff}
.plain{border:1px solid #1f6f54;color:#1f6f54}
.card button{margin:6px 12px 12px}
.checkout{display:grid;grid-template-columns:676px 284px;gap:16px;align-items:start}
.row,aside{padding:16px;background:#fff;border:1px solid #dcdad3;border-radius:8px}
.row{display:grid;grid-template-columns:64px 1fr 100px;gap:16px;align-items:center;margin-bottom:12px}
.row div{display:grid;align-content:center}
.row .tile{height:64px;border-radius:6px;font-size:26px}
aside p{height:32px}aside button{width:100%;height:44px}`;

/** A shop's front, search and basket. */
export function shopSite(cart: Cart): Site {
  const { title, items, count } = cart.catalogue;
  const welcome = `Choose ${count}, then open your basket to place the order.`;
  const height =
    heightFor(
      items.map(({ name }) => name),
      19,
    ) +
    heightFor(
      items.map(({ about }) => about),
      24,
    );
  let [inBasket, query, notice] = [false, "", welcome];

  const button = (item: Item, place: number) =>
    cart.picked.includes(item)
      ? html`<button class="plain" value="remove ${place}">Remove</button>`
      : html`<button class="buy" value="add ${place}">Add to basket</button>`;
  const entry = (kind: "card" | "row", item: Item, place: number) =>
    html`<div class="${kind}">${tile(item.name, place)}<div style="min-height:${height}px"><b dir="auto">${item.name}</b>
      <p class="about" dir="auto">${item.about}</p></div>${button(item, place)}</div>`;

  function listing() {
    const cards = items.flatMap((item, place) =>
      `${item.name} ${item.about}`.toLowerCase().includes(query.toLowerCase())
        ? [entry("card", item, place)]
        : [],
    );
    return html`<h2 class="line">${query ? `Results for “${query}”` : "All items"} (${cards.length})</h2>
      <div class="grid">${cards}</div>`;
  }

  function basket() {
    const rows = cart.picked.map((item) => entry("row", item, items.indexOf(item)));
    return html`<h2>Your basket</h2><div class="checkout"><div>${rows.length > 0 ? rows : "Your basket is empty."}</div>
      <aside><p><b>Order summary</b></p><p>Items: ${rows.length} of ${count}</p>
      <button class="buy" value="order">Place order</button></aside></div>`;
  }

  const placed = () =>
    html`<div class="done"><b>${icon(tick, 40)}</b><h2>Your order is placed</h2>
      ${cart.picked.map(({ name }) => html`<p>${name}</p>`)}</div>`;

  return {
    size: { width: 1024, height: 768 },
    // Search is the first button, so that Enter in the field presses it.
    page: () =>
      documentOf(
        title,
        style,
        `${cart.confirmed} ${inBasket} ${query}`,
        html`<header><div class="bar"><h1>${title}</h1>
          <input name="query" placeholder="Search the shop" spellcheck="false" value="${query}">
          <button class="search" value="search">Search</button><button value="list">All items</button>
          <button class="basket" value="basket">${icon("M2 8h16l-2 9H4zM6 8l4-6 4 6")} Basket (${cart.picked.length} of ${count})</button></div>
          <p class="notice line" role="status">${notice}</p></header>
          <main>${cart.confirmed ? placed() : inBasket ? basket() : listing()}</main>`,
      ),
    press({ verb, place, query: typed }) {
      const id = items[place]?.id ?? "";
      if (verb === "add") notice = cart.add(id);
      else if (verb === "remove") notice = cart.remove(id);
      else if (verb === "order") notice = cart.confirm();
      else [inBasket, query, notice] = [verb === "basket", verb === "search" ? typed.trim() : "", welcome];
    },
  };
}
