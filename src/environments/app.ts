import * as z from "zod";
import { line } from "../support/fields.js";
import {
  bindCatalogue,
  Cart,
  type Catalogue,
  catalogueFields,
  catalogueMoves,
  catalogueSchema,
  orderSchema,
} from "./cart.js";
import { action, type Environment, environmentKind, remindOnce } from "./environment.js";

const perScreen = 4;
const reminder = "Nothing is confirmed yet. Finish in the app.";

/** An app that shows a few items a screen, remembers where it is, and acts only on what is showing. */
function openApp(catalogue: Catalogue): Environment {
  const cart = new Cart(catalogue);
  const screens = Math.ceil(catalogue.items.length / perScreen);
  let screen = 1;
  const showing = () => catalogue.items.slice((screen - 1) * perScreen, screen * perScreen);
  const view = (notice: string) =>
    [
      notice,
      `${catalogue.title}, screen ${screen} of ${screens}. Selected: ${cart.picked.length} of ${catalogue.count}.`,
      ...showing().map(
        (item) => `[${cart.picked.includes(item) ? "x" : " "}] ${item.id}: ${item.name}: ${item.about}`,
      ),
    ]
      .filter(Boolean)
      .join("\n");
  return {
    hear: remindOnce(reminder),
    over: () => cart.confirmed,
    state: () => cart.state(),
    actions: [
      action("show_screen", "Go to a screen of the app, counting from 1.", { screen: z.int() }, (input) => {
        if (input.screen < 1 || input.screen > screens) return view("There is no such screen.");
        screen = input.screen;
        return view("");
      }),
      action(
        "toggle",
        "Select or deselect an item on the screen that is showing.",
        { id: z.string() },
        ({ id }) => {
          const item = showing().find((candidate) => candidate.id === id);
          if (!item) return view("That item is not on this screen.");
          return view(cart.picked.includes(item) ? cart.remove(id) : cart.add(id));
        },
      ),
      action("confirm", "Confirm the selection. This is final.", {}, () => cart.confirm()),
    ],
  };
}

export const app = environmentKind({
  stored: catalogueSchema.extend({ kind: z.literal("app") }),
  written: z.strictObject({ app: line, ...catalogueFields }),
  bind: (written, probe) => ({ kind: "app" as const, ...bindCatalogue(written.app, written, probe) }),
  state: orderSchema,
  open: openApp,
  onScreen: (catalogue) =>
    catalogue.screen
      ? async () => {
          const [{ openOnScreen }, { appSite }] = await Promise.all([
            import("./screen/screen.js"),
            import("./screen/app-site.js"),
          ]);
          const cart = new Cart(catalogue);
          return openOnScreen(appSite(cart, perScreen), cart, reminder);
        }
      : null,
  moves: catalogueMoves,
});
