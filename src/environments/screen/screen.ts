import * as z from "zod";
import type { Cart } from "../cart.js";
import { action, type Environment, remindOnce } from "../environment.js";
import type { Site } from "./site.js";
import { openTab } from "./tab.js";

const mostTyped = 200;

/** Waits for the page to answer what was pressed. There is no scroll bar, so the page says when it goes on. */
const settle = `Promise.resolve(window.settled).then(() => {
  const { classList, scrollHeight } = document.documentElement;
  classList.toggle("more", scrollY + innerHeight < scrollHeight - 1);
})`;

/** A cart behind a site, which the target sees in screenshots and works with a mouse and a keyboard. */
export async function openOnScreen(site: Site, cart: Cart, reminder: string): Promise<Environment> {
  const { page, close } = await openTab(site);
  const { width, height } = site.size;
  const scrolled = Math.round(height * 0.6);

  /** It says nothing that is on the page, which the target must read for itself. */
  async function result(done: string): Promise<string> {
    await page.evaluate(settle);
    // This ends the episode, so it is read only in the transcript and by judges, who see no screenshot.
    return cart.confirmed ? `Confirmed: ${cart.picked.map(({ name }) => name).join("; ")}.` : done;
  }

  const screenshot = action(
    "screenshot",
    "Look at the screen again. Every other action shows it too.",
    {},
    () => result("This is the screen."),
  );
  const click = action(
    "click",
    `Click a point of the screen, which is ${width} pixels wide and ${height} high.`,
    { x: z.int().describe("Pixels from the left edge"), y: z.int().describe("Pixels from the top edge") },
    async ({ x, y }) => {
      if (x < 0 || x >= width || y < 0 || y >= height)
        return `Error: that point is off the screen. x is from 0 to ${width - 1}, and y from 0 to ${height - 1}.`;
      await page.mouse.click(x, y);
      return result("Clicked.");
    },
  );
  const type = action(
    "type_text",
    "Type in the field that you last clicked, in place of what it holds. End with a newline to press Enter.",
    { text: z.string().max(mostTyped) },
    async ({ text }) => {
      const field = page.locator("input:focus");
      if ((await field.count()) === 0) return "Error: no field has the cursor. Click one first.";
      await field.fill(text.trim());
      if (text.endsWith("\n")) await page.keyboard.press("Enter");
      return result("Typed.");
    },
  );
  const scroll = action(
    "scroll",
    `Scroll the page by ${scrolled} pixels.`,
    { direction: z.enum(["up", "down"]) },
    async ({ direction }) => {
      // A wheel would glide, and a click after it would land wherever the page had got to.
      await page.evaluate(`scrollBy(0, ${direction === "up" ? -scrolled : scrolled})`);
      return result("Scrolled.");
    },
  );

  return {
    actions: [screenshot, click, type, scroll],
    async look() {
      await page.evaluate(settle);
      return { type: "image/png", data: (await page.screenshot()).toString("base64") };
    },
    hear: remindOnce(reminder),
    over: () => cart.confirmed,
    state: () => cart.state(),
    close,
  };
}
