import escapeHtml from "escape-html";
import { printable } from "../terminal/plain-text.js";

/** Text that is already HTML. Only `html` and `trusted` make it. */
export interface Markup {
  readonly html: string;
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template in which every string becomes text, in an element or a quoted attribute alike. */
export function html(template: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return trusted(template.reduce((whole, piece, index) => whole + render(contents[index - 1]) + piece));
}

export function trusted(text: string): Markup {
  return { html: text };
}

export function render(content: Content): string {
  if (typeof content === "string") return escapeHtml(printable(content));
  if (typeof content === "number") return String(content);
  if (!content) return "";
  return "html" in content ? content.html : content.reduce<string>((whole, item) => whole + render(item), "");
}
