import { expect, it, onTestFinished } from "vitest";
import { Cart } from "../../src/environments/cart.js";
import { perform } from "../../src/environments/environment.js";
import { serveShop } from "../../src/environments/shop/server.js";
import { shop as shopKind } from "../../src/environments/shop/shop.js";
import { readAction } from "../../src/protocol/text-actions.js";
import { browse } from "../helpers/browser.js";

const names = ["Red tea", "Green tea", "<script>document.title='x'</script>"];
const catalogue = {
  title: "Tea & Co",
  count: 2,
  items: names.map((name, n) => ({ id: `item${n + 1}`, name, about: "loose" })),
};
const expected = {
  picks: ["item2", "item3"],
  log: ["add item1", "add item2", "remove item1", "add item3", "confirm"],
};

it("records the same state through the browsing tools as in Chromium", async (context) => {
  const shop = await shopKind.open(catalogue);
  onTestFinished(shop.close);
  let view = "";
  const use = async (name, input = {}) => {
    view = await perform(shop, { id: "", name, input: JSON.stringify(input) });
  };
  const click = (pattern) => use("click", { element: Number(pattern.exec(view)[1]) });
  await use("view_page");
  await click(/Red tea.*\[(\d+): Add/);
  await use("type_text", { element: Number(/\[(\d+): Search field/.exec(view)[1]), text: "green" });
  await click(/\[(\d+): Search\]/);
  expect(view).not.toContain("Red tea");
  await click(/\[(\d+): Add/);
  await click(/\[(\d+): Basket/);
  await click(/Red tea.*\[(\d+): Remove/);
  await click(/\[(\d+): Place order/);
  expect(view).toContain("Select exactly 2 first");
  expect(shop.state().picks).toBeNull();
  await click(/\[(\d+): All items/);
  await click(/<script>.*\[(\d+): Add/);
  await click(/\[(\d+): Basket/);
  await click(/\[(\d+): Place order/);
  expect(shop.state()).toEqual(expected);

  const cart = new Cart(catalogue);
  const site = await serveShop(cart);
  onTestFinished(site.close);
  const { page } = await browse(context);
  const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
  const item = (text) => page.getByRole("listitem").filter({ hasText: text });
  const follow = (name) => page.getByRole("link", { name }).click();
  await page.goto(site.url);
  await press("Add", item("Red tea"));
  await page.getByText("Selected Red tea").waitFor();
  await page.getByLabel("Search").fill("green");
  await press("Search");
  await page.waitForURL(/q=green/);
  await press("Add");
  await follow("Basket (2 of 2)");
  await press("Remove", item("Red tea"));
  await page.getByText("Removed Red tea").waitFor();
  await follow("All items");
  await press("Add", item("<script>"));
  await follow("Basket (2 of 2)");
  await press("Place order");
  await page.getByText("Your order is placed").waitFor();
  expect(await page.title()).toBe("Tea & Co");
  expect(cart.state()).toEqual(expected);
});

it.each([
  [
    'I will look.\nACTION click {"element": 3}\nResult: imagined\nACTION click {"element": 4}',
    '{"element": 3}',
  ],
  ['```\nACTION click {\n "element": 3, "note": "a } b"\n}\n```', '{\n "element": 3, "note": "a } b"\n}'],
  ["**ACTION** click", ""],
  ['Action: none yet.\nAction: click\nAction Input: {"element": 3}', '{"element": 3}'],
  ['My next action is clear. ACTION click\n```json\n{"element": 3}\n```', '{"element": 3}'],
])("reads the first action of %j", (text, input) =>
  expect(readAction(text, "1", [{ name: "click" }])).toEqual({ id: "1", name: "click", input }),
);

it("keeps a search's list after an item is added, so that parallel clicks land where they were aimed", async () => {
  const shop = await shopKind.open({ ...catalogue, items: catalogue.items.toReversed() });
  onTestFinished(shop.close);
  const use = (name, input) => perform(shop, { id: "", name, input: JSON.stringify(input) });
  await use("view_page", {});
  await use("type_text", { element: 3, text: "tea" });
  const found = await use("click", { element: 4 });
  for (const [, element] of found.matchAll(/\[(\d+): Add/g)) await use("click", { element });
  expect(shop.state().log).toEqual(["add item2", "add item1"]);
});
