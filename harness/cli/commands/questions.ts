import { once } from "node:events";
import { GradedFolder } from "../../course/graded-folder.js";
import { userName } from "../../course/marks/log.js";
import type { ClassQuestion } from "../../model/results.js";
import { commandText } from "../../report/shell.js";
import { colorsFor, spaced, toText } from "../../report/terminal/layout.js";
import { drawQuestion } from "../../report/terminal/questions.js";
import { NO_QUESTIONS, SAME_MEANING } from "../../report/wording.js";
import { publishMarks } from "../publish-marks.js";
import { print, printLines, remark, toJson, wantsColor } from "../terminal.js";

interface QuestionOptions {
  readonly yes?: string[];
  readonly no?: string[];
  readonly undo?: string[];
  readonly list?: boolean;
  readonly json?: boolean;
  readonly as?: string;
}

/** Exits with 1 while a question is open. */
export default async function questions(dir: string, options: QuestionOptions): Promise<number> {
  const { yes = [], no = [], undo = [], as: by = userName() } = options;
  const folder = new GradedFolder(dir, remark);
  const given = new Map<string, boolean | null>([
    ...yes.map((id) => [id, true] as const),
    ...no.map((id) => [id, false] as const),
    ...undo.map((id) => [id, null] as const),
  ]);
  const isLive =
    process.stdin.isTTY &&
    process.stdout.isTTY &&
    !options.list &&
    !options.json &&
    (await openIn(folder)).length > 0;
  const saved = given.size > 0 ? await folder.answer(given, by) : isLive ? await ask(folder, by) : undefined;
  if (saved) await publishMarks(folder, saved);
  else if (options.json) print(toJson(await folder.questions()));
  else if (!isLive) list(await folder.questions(), dir);
  return (await openIn(folder)).length > 0 ? 1 : 0;
}

async function openIn(folder: GradedFolder): Promise<ClassQuestion[]> {
  return (await folder.questions()).filter(({ answer }) => !answer);
}

function list(all: readonly ClassQuestion[], dir: string): void {
  const command = (...options: string[]): string => commandText(["playgrade", "questions", dir, ...options]);
  const colors = colorsFor(wantsColor());
  const last = all.some(({ answer }) => !answer)
    ? `${SAME_MEANING} Answer with: ${command("--yes", "ID", "--no", "ID")}`
    : NO_QUESTIONS;
  print(toText(spaced(all.map((question) => drawQuestion(question, colors)))));
  printLines(
    "",
    last,
    ...(all.some(({ answer }) => answer) ? [`To take an answer back: ${command("--undo", "ID")}`] : []),
  );
}

/** One key for each question. Each answer is saved at once. */
async function ask(folder: GradedFolder, by: string): Promise<string | undefined> {
  const [skipped, done] = [new Set<string>(), [] as string[]];
  let saved: string | undefined;
  for (;;) {
    const question = (await openIn(folder)).find(({ id }) => !skipped.has(id));
    if (!question) return saved;
    print(toText([...drawQuestion(question, colorsFor(wantsColor())), ""]));
    print(`${SAME_MEANING} [y]es, [n]o, [s]kip, [u]ndo, [q]uit: `);
    const key = await keyAmong("ynsuq");
    print(`${key}\n\n`);
    if (key === "q") return saved;
    const id = key === "u" ? done.pop() : question.id;
    if (key === "s") skipped.add(question.id);
    else if (id) saved = await folder.answer(new Map([[id, key === "u" ? null : key === "y"]]), by);
    if (key === "y" || key === "n") done.push(question.id);
  }
}

/** Ctrl-C and Ctrl-D are `q`. */
async function keyAmong(keys: string): Promise<string> {
  const input = process.stdin.setRawMode(true).resume();
  for (;;) {
    const key = String((await once(input, "data"))[0]).toLowerCase();
    if (key.length !== 1 || !`${keys}\x03\x04`.includes(key)) continue;
    input.setRawMode(false).pause();
    return keys.includes(key) ? key : "q";
  }
}
