import type { Failure } from "../../model/failures.js";
import type { CitedGame, Evidence, Step } from "../../model/verdict.js";
import { oneLine, preformatted } from "../terminal/plain-text.js";
import { gamesOf, type ReportedGame, type ReportScope, SECOND_GAME } from "../try-it.js";
import { describeInput, describeLastStep, describeLoss, showLine } from "../wording.js";
import { commandsMarkup } from "./commands.js";
import { exhibitMarkup } from "./exhibit.js";
import { type Content, html, type Markup } from "./markup.js";
import { badge, list } from "./page.js";

export function failureMarkup(failure: Failure, scope: ReportScope): Markup {
  const { id, criterion } = failure;
  return html`<section class="card failure" id="fault-${id}">
<header><h2>${badge("fail")} ${id}</h2><span>${describeLoss(failure, scope.result)}</span></header>
<p class="muted">${criterion.rule}</p>
${evidenceMarkup(failure, scope)}
</section>\n`;
}

export function evidenceMarkup(cited: CitedGame, scope: ReportScope): Markup {
  const { evidence } = cited;
  const { first, second } = gamesOf(cited, scope);
  return html`<p class="summary">${evidence.summary}</p>
${evidence.exhibit && exhibitMarkup(evidence.exhibit, scope.result.sources)}
${evidence.hint && html`<p class="hint"><strong>Hint:</strong> ${evidence.hint}</p>`}
${first && game(first)}
${stepper(evidence)}
${second && html`<h3>${SECOND_GAME}</h3>${game(second)}`}`;
}

function game(played: ReportedGame): Markup {
  const { start, tryIt } = played;
  const typed = played.input.map((line) => html`<kbd>${showLine(line)}</kbd>`);
  const given = played.isCalls
    ? html`<dt>Calls</dt><dd><pre>${preformatted((played.code ?? played.input).join("\n"))}</pre></dd>`
    : html`<dt>${start[0]}</dt><dd><code>${start[1]}</code></dd>
<dt>Input</dt><dd>${describeInput(played)}${list(typed, "typed")}</dd>`;
  return html`<dl class="game">${given}
${tryIt && html`<dt>Try it</dt><dd>${commandsMarkup(tryIt.spellings)}${tryIt.advice && html`<p>${tryIt.advice}</p>`}${tryIt.paste && html`<pre>${tryIt.paste.join("\n")}</pre>`}</dd>`}</dl>`;
}

/** Without its script, the page shows all the steps one after another. */
function stepper(evidence: Evidence): Content {
  if (evidence.isCalls) return callsMarkup(evidence.steps);
  const steps = movesIn(evidence.steps);
  const controls =
    steps.length > 1 &&
    html`<div class="controls" hidden>
<button type="button" data-by="-1">← Previous</button><button type="button" data-by="1">Next →</button>
<input type="range" min="0" max="${steps.length - 1}" value="0" aria-label="Step" autocomplete="off"><output></output></div>`;
  const frames = steps.map((step, index) =>
    frame(step, index === steps.length - 1 ? describeLastStep(evidence) : undefined),
  );
  const title = steps.length > 1 ? "Step through this game" : "What your program printed";
  return (
    steps.length > 0 &&
    html`<details class="stepper"${steps.length > 1 && html` open`}><summary>${title}</summary>${controls}${frames}${keyTo(evidence)}</details>`
  );
}

function callsMarkup(steps: readonly Step[]): Content {
  const text = steps
    .map(({ input, output }) => (input === undefined ? output : `${input}\n${output}`))
    .join("");
  return html`<details><summary>What each call gave</summary><pre>${preformatted(text)}</pre></details>`;
}

/** A step takes in those before it that show nothing new, as the guesses of a salvo do. */
function movesIn(steps: readonly Step[]): Step[][] {
  const hasBoards = steps.some(({ boards }) => boards);
  const ends = [...steps.entries()].flatMap(([index, { output, boards }]) =>
    index === 0 || index === steps.length - 1 || (hasBoards ? boards : output.trim()) ? index + 1 : [],
  );
  return ends.map((end, n) => steps.slice(ends[n - 1] ?? 0, end));
}

/** The script draws a move's boards when it is shown, which keeps a long game's page small. */
function frame(move: readonly Step[], ending: string | undefined): Markup {
  const { boards = [], captions = [] } = move.at(-1) ?? {};
  const drawn = boards.map((board) => board.map(oneLine).join("\n")).join("\n\n");
  const typed = move.flatMap(({ input }) =>
    input === undefined ? [] : html` <kbd>${showLine(input)}</kbd>`,
  );
  const output = move.flatMap(({ output }) => output.replace(/\n$/, "") || []).join("\n");
  return html`<div class="step" data-boards="${drawn}" data-captions="${captions.join("\n")}"><p>${typed.length === 0 ? "The program starts." : html`You type${typed}.`} ${ending}</p><pre>\n${preformatted(output) || "(nothing is printed)"}</pre></div>`;
}

function keyTo({ key = [] }: Evidence): Content {
  return list(
    key.map(([marks, meaning]) => html`<code>${marks}</code> ${meaning}`),
    "key",
  );
}
