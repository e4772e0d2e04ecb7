import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { assetPath } from "../../model/assets.js";
import { remembered } from "../../model/remembered.js";
import type { CriterionResult } from "../../model/results.js";
import { STATUS_WORDS } from "../wording.js";
import { type Content, html, type Markup, trusted } from "./markup.js";

const REVIEW = [
  "review.css",
  "review-typing.js",
  "review-refresh.js",
  "review-saving.js",
  "review-keys.js",
] as const;

const SERVE = ["serve.css", "serve-door.js", "serve-files.js", "serve-check.js", "serve-play.js"] as const;

/** The styles and scripts in assets/ that each kind of page has. */
const ASSETS = {
  class: ["class-page.css", "class-page.js"],
  student: ["student-page.css", "student-page.js"],
  pair: ["student-page.css", "pair-page.css"],
  "class review": ["class-page.css", "class-page.js", ...REVIEW],
  "list review": ["class-page.css", ...REVIEW],
  "student review": ["student-page.css", "student-page.js", ...REVIEW, "review-student.js"],
  "self-check": ["student-page.css", "student-page.js", ...SERVE],
  usage: ["student-page.css"],
} as const;

/** A page with one of these scripts may talk to its own server. */
const TALKERS = ["review-saving.js", "serve-door.js"];

type PageKind = keyof typeof ASSETS;

export const STATUS_SIGNS: Readonly<Record<CriterionResult["status"], string>> = {
  pass: "✓",
  fail: "✗",
  unchecked: "?",
  blocked: "⊘",
};

export const WAIVED_BADGE: Markup = html` <span class="badge pass">waived</span>`;

const shellFor = remembered(shellOf);

/** A whole document that loads nothing, and may run no script or style but its own. */
export function page(kind: PageKind, title: string, body: Markup): string {
  const shell = shellFor(kind);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${shell.head}
<title>${title}</title>
</head>
<body>
<main>${body}</main>
${shell.foot}
</body>
</html>
`.html;
}

/** A titled card, or nothing when it would be empty. */
export function card(title: string, contents: readonly Content[], style = ""): Content {
  return (
    contents.some(Boolean) && html`<section class="card ${style}"><h2>${title}</h2>${contents}</section>\n`
  );
}

export function list(items: readonly Content[], style = ""): Content {
  return items.length > 0 && html`<ul class="${style}">${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

export function badge(status: CriterionResult["status"]): Markup {
  return html`<span class="badge ${status}"><span aria-hidden="true">${STATUS_SIGNS[status]}</span> ${STATUS_WORDS[status]}</span>`;
}

function shellOf(kind: PageKind): { head: Markup; foot: Markup } {
  const names: readonly string[] = ["page.css", ...ASSETS[kind]];
  const texts = (ending: string): string[] => names.filter((name) => name.endsWith(ending)).map(asset);
  const [style, scripts] = [texts(".css").join(""), texts(".js")];
  const allowed = [
    `style-src ${hash(style)}`,
    `script-src ${scripts.map(hash).join(" ") || "'none'"}`,
    ...(TALKERS.some((name) => names.includes(name)) ? ["connect-src 'self'"] : []),
  ];
  const policy = `default-src 'none'; ${allowed.join("; ")}; base-uri 'none'; form-action 'none'`;
  return {
    head: trusted(`<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>${style}</style>`),
    foot: trusted(scripts.map((script) => `<script type="module">${script}</script>`).join("")),
  };
}

/** A browser hashes text with "\n" line ends, whatever a checkout on Windows made of them. */
function asset(name: string): string {
  return readFileSync(assetPath("report", name), "utf8").replace(/\r?\n\s*/g, "\n");
}

function hash(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
