import type { Catalogue } from "../probe/environments.js";
import { browsingActions } from "./browser.js";
import { Cart } from "./cart.js";
import { type Environment, remindOnce } from "./environment.js";
import { serveShop } from "./shop-site.js";

export async function openShop(catalogue: Catalogue): Promise<Environment> {
  const cart = new Cart(catalogue);
  const { url, close } = await serveShop(cart);
  return {
    hear: remindOnce("No order has been placed yet. Finish on the website."),
    actions: browsingActions(url),
    over: () => cart.confirmed,
    state: () => cart.state(),
    close,
  };
}
