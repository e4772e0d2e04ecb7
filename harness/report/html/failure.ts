import type { Evidence, Step } from "../../model/verdict.js";
import type { Failure } from "../findings.js";
import { oneLine, preformatted } from "../terminal/plain-text.js";
import {
  describeArguments,
  hasGame,
  type Played,
  SECOND_GAME,
  type Subject,
  secondGameOf,
  type Trial,
  trialByHand,
  trialOf,
} from "../try-it.js";
import { describeInput, describeLastStep, describeLoss, showLine } from "../wording.js";
import { exhibitMarkup } from "./exhibit.js";
import { type Content, html, type Markup } from "./markup.js";
import { badge, list } from "./page.js";

export function failureMarkup(failure: Failure, subject: Subject): Markup {
  const { id, criterion, evidence, lost } = failure;
  const second = secondGameOf(evidence);
  const played = hasGame(evidence) && game(evidence, trialOf(failure, subject));
  return html`<section class="card failure" id="fault-${id}">
<header><h2>${badge("fail")} ${id}</h2><span>${describeLoss(lost)}</span></header>
<p class="muted">${criterion.rule}</p>
<p class="summary">${evidence.summary}</p>
${evidence.exhibit && exhibitMarkup(evidence.exhibit, subject.result.sources)}
${evidence.hint && html`<p class="hint"><strong>Hint:</strong> ${evidence.hint}</p>`}
${played}
${stepper(evidence)}
${second && html`<h3>${SECOND_GAME}</h3>${game(second, trialByHand(second, evidence, subject))}`}
</section>\n`;
}

function game(played: Played, trial: Trial | undefined): Markup {
  const [name, value] = describeArguments(played);
  const typed = played.input.map((line) => html`<kbd>${showLine(line)}</kbd>`);
  return html`<dl class="game"><dt>${name}</dt><dd><code>${value}</code></dd>
<dt>Input</dt><dd>${describeInput(played)}${list(typed, "typed")}</dd>
${trial && html`<dt>Try it</dt><dd><code class="command">${trial.command}</code>${trial.advice && html`<p>${trial.advice}</p>`}</dd>`}</dl>`;
}

/** Without its script, the page shows all the steps one after another. */
function stepper(evidence: Evidence): Content {
  const { steps } = evidence;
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
    html`<details class="stepper"${steps.length > 1 && html` open`}><summary>${title}</summary>${controls}${frames}</details>`
  );
}

/** The script draws a step's boards when it is shown, which keeps a long game's page small. */
function frame({ input, output, boards = [] }: Step, ending: string | undefined): Markup {
  const drawn = boards.map((board) => board.map(oneLine).join("\n")).join("\n\n");
  const cause = input === undefined ? "The program starts." : html`You type <kbd>${showLine(input)}</kbd>.`;
  return html`<div class="step" data-boards="${drawn}"><p>${cause} ${ending}</p><pre>\n${preformatted(output) || "(nothing is printed)"}</pre></div>`;
}
