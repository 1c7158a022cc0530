import { parseHTML } from "linkedom";
import * as z from "zod";
import { httpFetch } from "../../support/http.js";
import { type Action, action } from "../environment.js";

/** The part of the DOM that we read. The project is compiled without the browser's own types. */
interface Element {
  nodeName: string;
  textContent: string;
  childNodes: Element[];
  getAttribute(name: string): string | null;
  setAttribute(name: string, value: string): void;
  closest(selector: string): Element | null;
  querySelectorAll(selector: string): Element[];
}

const blocks = new Set(["H1", "P", "LI", "NAV", "DIV"]);

/** A text browser. It knows pages only by their HTML, and its user knows controls only by number, never a URL. */
class Browser {
  #page: Element | null = null;
  #controls: Element[] = [];

  constructor(private url: string) {}

  async open(url = this.url, init: RequestInit = {}): Promise<string> {
    this.url = new URL(url, this.url).href;
    const response = await httpFetch(this.url, init);
    const next = response.headers.get("location");
    if (next) return this.open(next);
    const { document }: { document: Element } = Object(parseHTML(await response.text()));
    this.#page = document.querySelectorAll("body")[0] ?? null;
    return this.#view();
  }

  async click(number: number): Promise<string> {
    const control = this.#controls[number - 1];
    if (control?.nodeName === "A") return this.open(control.getAttribute("href") ?? "");
    const form = control?.nodeName === "BUTTON" ? control.closest("form") : null;
    if (!form) return "Error: no link or button has that number on the open page.";
    const fields = new URLSearchParams();
    for (const input of form.querySelectorAll("input")) {
      fields.append(input.getAttribute("name") ?? "", input.getAttribute("value") ?? "");
    }
    const target = form.getAttribute("action") ?? "";
    return form.getAttribute("method") === "post"
      ? this.open(target, {
          method: "POST",
          headers: { "content-type": "application/x-www-form-urlencoded" },
          body: String(fields),
        })
      : this.open(`${target}?${fields}`);
  }

  type(number: number, text: string): string {
    const control = this.#controls[number - 1];
    if (control?.nodeName !== "INPUT") return "Error: no field has that number on the open page.";
    control.setAttribute("value", text);
    return this.#view();
  }

  #view(): string {
    this.#controls = [];
    const lines = (this.#page ? this.#text(this.#page) : "").split("\n");
    return lines
      .map((line) => line.replace(/ +/g, " ").trim())
      .filter(Boolean)
      .join("\n");
  }

  #text(node: Element): string {
    if (node.nodeName === "#text") return node.textContent.replace(/\s+/g, " ");
    const numbered = (label: string) => ` [${this.#controls.push(node)}: ${label}] `;
    if (node.nodeName === "A" || node.nodeName === "BUTTON") return numbered(node.textContent.trim());
    if (node.nodeName === "INPUT") {
      const label = `${node.getAttribute("aria-label")} field, "${node.getAttribute("value")}"`;
      return node.getAttribute("type") === "hidden" ? "" : numbered(label);
    }
    const inner = node.childNodes.map((child) => this.#text(child)).join("");
    return blocks.has(node.nodeName) ? `\n${inner}\n` : inner;
  }
}

export function browsingActions(url: string): Action[] {
  const browser = new Browser(url);
  const element = z.int().describe("The number shown in square brackets");
  return [
    action("view_page", "Show the open page, with its links, buttons and fields numbered.", {}, () =>
      browser.open(),
    ),
    action("click", "Click a link or button, and show the page that follows.", { element }, (input) =>
      browser.click(input.element),
    ),
    action("type_text", "Put text in a field.", { element, text: z.string() }, (input) =>
      browser.type(input.element, input.text),
    ),
  ];
}
