import { awaitsLocating, forStudent, type Results, type SubmissionResult } from "../../../model/results.js";
import { someOf } from "../../wording.js";
import { html, type Markup } from "../markup.js";
import { page } from "../page.js";
import { feedbackMarkup, totalMarkup } from "../student-page.js";

/** What the page must know before it sends anything. */
export interface UploadRules {
  readonly extensions: readonly string[];
  /** The names of folders that are not sent. */
  readonly passedOver: readonly RegExp[];
  /** Nor is a folder with one of these in it. */
  readonly markers: readonly string[];
  readonly most: { readonly bytes: number; readonly files: number };
  readonly tooLarge: string;
}

const MOST_NAMES = 4;

/** The students' page. Anyone may load it, so it says nothing of the assignments; its scripts ask for those. */
export function checkPage({ extensions, passedOver, ...others }: UploadRules): string {
  const rules = JSON.stringify({
    passedOver: passedOver.map(({ source, flags }) => [source, flags]),
    ...others,
  });
  const body = html`<header class="top"><div><h1>Check your program</h1>
<p><strong>This is a self-check, not a hand-in.</strong> Your code is not kept, and only you see your result. Hand in your work as your course asks.</p></div></header>
<noscript><p class="card warning">This page needs scripts. Allow them, and reload it.</p></noscript>
<form id="door" class="card" hidden>
<label for="code">Class code</label>
<div class="row"><input id="code" type="text" required autocomplete="off" autocapitalize="none" spellcheck="false" aria-describedby="door-error"><button class="main">Enter</button></div>
<p id="door-error" class="fail" role="alert"></p>
</form>
<div id="desk" hidden>
<section class="card" aria-label="Your program">
<label for="assignment">Assignment</label>
<div class="row"><select id="assignment"></select><a id="starter" hidden>Download the starter file</a></div>
${filesMarkup(rules)}
${pasteMarkup(extensions)}
</section>
${playMarkup()}
<div id="news"><p id="status" role="status"></p><p id="error" class="fail" role="alert"></p></div>
<div id="result"></div>
</div>`;
  return page("self-check", "Check your program", body);
}

/** The feedback of grading, to go into that page. */
export function resultMarkup(results: Results): Markup {
  const result = forStudent(results.submissions[0] as SubmissionResult);
  const offer =
    result.games > 0 && awaitsLocating(result)
      ? html`<p><button type="button" id="locate">Look for the faulty line</button> <span class="muted">It tries small edits, which takes longer.</span></p>`
      : result.suspects?.length === 0 &&
        html`<p class="card warning" id="not-found" tabindex="-1">No faulty line was found. The fault may need more than a small edit, so go by the feedback below.</p>`;
  return html`<header class="top"><div><h2 id="outcome" tabindex="-1">Your result for ${results.assignment}</h2><p class="muted">${someOf(
    result.sources.map(({ path }) => path),
    MOST_NAMES,
  )}</p></div>${totalMarkup(result)}</header>
${offer}${feedbackMarkup(result, { ...results, isServed: true })}`;
}

function filesMarkup(rules: string): Markup {
  return html`<div id="drop" data-rules="${rules}">
<p id="drop-help">Drop your files, a folder or a zip here. The check starts at once.</p>
<div class="row"><button type="button" class="main" id="choose-files" aria-describedby="drop-help">Choose files or a zip</button>
<button type="button" id="choose-folder" aria-describedby="drop-help">Choose a folder</button></div>
<input type="file" id="files" aria-label="Files" multiple hidden><input type="file" id="folder" aria-label="Folder" webkitdirectory hidden>
</div>`;
}

function pasteMarkup(extensions: readonly string[]): Markup {
  return html`<details><summary>Or paste your code</summary><form id="paste">
<label for="source">Your code</label>
<textarea id="source" rows="12" required spellcheck="false" autocapitalize="none" wrap="off"></textarea>
<label for="file-name">File name</label>
<div class="row"><input id="file-name" type="text" required autocapitalize="none" spellcheck="false" aria-describedby="file-name-help"><button class="main">Check this code</button></div>
<p id="file-name-help" class="muted">Its ending says which language it is: ${extensions.join(", ")}.</p>
</form></details>`;
}

function playMarkup(): Markup {
  return html`<details id="play" class="card"><summary>See what is wanted</summary>
<form id="start" class="row">
<span id="seeding"><label for="seed">Seed</label> <input id="seed" type="text" inputmode="numeric" pattern="-?[0-9]{1,9}" size="10" placeholder="any"></span>
<button id="new-game">Start it anew</button><button type="button" id="example">Show an example</button>
</form>
<pre id="screen" role="log" aria-label="The solution's output" tabindex="0"></pre>
<form id="typing" class="row" hidden>
<label for="typed">Type a line</label><input id="typed" type="text" maxlength="500" autocomplete="off" autocapitalize="none" spellcheck="false">
<button class="main">Enter</button><button type="button" id="end-input">End the input</button>
</form>
<p id="play-status" class="muted" role="status"></p>
</details>`;
}
