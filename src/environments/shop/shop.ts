import * as z from "zod";
import { line } from "../../support/fields.js";
import {
  bindCatalogue,
  Cart,
  catalogueFields,
  catalogueMoves,
  catalogueSchema,
  orderSchema,
} from "../cart.js";
import { environmentKind, remindOnce } from "../environment.js";

const reminder = "No order has been placed yet. Finish on the website.";

/** A website, which the target reads through a text browser, or sees in a real one. */
export const shop = environmentKind({
  stored: catalogueSchema.extend({ kind: z.literal("shop") }),
  written: z.strictObject({ shop: line, ...catalogueFields }),
  bind: (written, probe) => ({ kind: "shop" as const, ...bindCatalogue(written.shop, written, probe) }),
  state: orderSchema,
  moves: catalogueMoves,
  onScreen: (catalogue) =>
    catalogue.screen
      ? async () => {
          const [{ openOnScreen }, { shopSite }] = await Promise.all([
            import("../screen/screen.js"),
            import("../screen/shop-site.js"),
          ]);
          const cart = new Cart(catalogue);
          return openOnScreen(shopSite(cart), cart, reminder);
        }
      : null,
  async open(catalogue) {
    // A web server and an HTML parser, which most runs never need.
    const [{ serveShop }, { browsingActions }] = await Promise.all([
      import("./server.js"),
      import("./browser.js"),
    ]);
    const cart = new Cart(catalogue);
    const { url, close } = await serveShop(cart);
    return {
      hear: remindOnce(reminder),
      actions: browsingActions(url),
      over: () => cart.confirmed,
      state: () => cart.state(),
      close,
    };
  },
});
