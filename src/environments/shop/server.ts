import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { html } from "hono/html";
import { listen } from "../../support/listen.js";
import { newToken } from "../../support/token.js";
import type { Cart, Item } from "../cart.js";

function shopPages(cart: Cart, base: string): Hono {
  const { title, items, count } = cart.catalogue;
  let notice = "";
  // Adding an item returns to the same list, so that several clicks planned from one page land where they were aimed.
  let listing = base;
  const page = (body: unknown) => {
    const shown = notice;
    notice = "";
    return html`<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title}</title>
      <meta name="viewport" content="width=device-width"><style>body{font:16px/1.5 system-ui;max-width:44rem;
      margin:2rem auto;padding:0 1rem}li{margin:.6rem 0}form{display:inline}nav a{margin-right:1rem}</style></head>
      <body><h1>${title}</h1>
      <nav><a href="${base}">All items</a> <a href="${base}/basket">Basket (${cart.picked.length} of ${count})</a></nav>
      ${shown && html`<p role="status">${shown}</p>`}${body}</body></html>`;
  };
  const line = ({ id, name, about }: Item, verb: "add" | "remove") =>
    html`<li><b>${name}</b>: ${about} <form method="post" action="${base}/${verb}">
      <input type="hidden" name="id" value="${id}"><button>${verb === "add" ? "Add" : "Remove"}</button></form></li>`;

  const pages = new Hono().basePath(base);
  pages.get("/", (context) => {
    const query = context.req.query("q") ?? "";
    listing = `${base}?${new URLSearchParams({ q: query })}`;
    const found = items.filter(({ name, about }) =>
      `${name} ${about}`.toLowerCase().includes(query.toLowerCase()),
    );
    const search = html`<div><form action="${base}"><input name="q" aria-label="Search" value="${query}">
      <button>Search</button></form></div>`;
    return context.html(page(html`${search}<ul>${found.map((item) => line(item, "add"))}</ul>`));
  });
  pages.get("/basket", (context) => {
    const order = html`<div><form method="post" action="${base}/order"><button>Place order</button></form></div>`;
    const basket = html`<ul>${cart.picked.map((item) => line(item, "remove"))}</ul>${order}`;
    return context.html(page(cart.confirmed ? html`<p>Your order is placed.</p>` : basket));
  });
  pages.post("/:verb{add|remove|order}", async (context) => {
    const verb = context.req.param("verb");
    const id = String((await context.req.parseBody()).id);
    notice = verb === "order" ? cart.confirm() : verb === "add" ? cart.add(id) : cart.remove(id);
    return context.redirect(verb === "add" ? listing : `${base}/basket`, 303);
  });
  return pages;
}

/** Serves a cart as HTML pages and forms on loopback, under a path that no other local process can guess. */
export async function serveShop(cart: Cart): Promise<{ url: string; close(): void }> {
  const base = `/${newToken()}`;
  const server = createServer(
    getRequestListener(shopPages(cart, base).fetch, { overrideGlobalObjects: false }),
  );
  return {
    url: `${await listen(server, 0)}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
