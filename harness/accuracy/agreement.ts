import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SubmissionResult } from "../model/results.js";
import { playgrade, resultsIn } from "../testing/cli.js";
import { type CourseProgram, drawPrograms, idOf, writeExercise } from "./course.js";

const SAMPLE = 1000;
const SETTINGS =
  "flags: { c: [-Wall, -Wextra, -Werror, -ansi, -pedantic] }\ncompare: { whitespace: exact, wording: exact }\n";

/** How often playgrade gives a course's own verdict, as a table, after a line for each program on which it does not. */
export async function agreementWith(course: string): Promise<string> {
  const programs = drawPrograms(course, SAMPLE);
  const root = mkdtempSync(join(tmpdir(), "pg-course-"));
  const verdicts = new Map<CourseProgram, string>();
  try {
    for (const exercise of new Set(programs.map((program) => program.exercise))) {
      const own = programs.filter((program) => program.exercise === exercise);
      const cwd = writeExercise(join(root, exercise), course, own, SETTINGS);
      await playgrade(["grade", "assignment.yaml", "class", "--out", "out"], { cwd });
      const { submissions } = resultsIn(join(cwd, "out"));
      for (const program of own)
        verdicts.set(program, verdictOf(submissions.find(({ id }) => id === idOf(program))));
    }
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
  const row = (label: string, among: readonly CourseProgram[]): string =>
    `| ${label} | ${among.filter((program) => verdicts.get(program) === program.verdict).length} of ${among.length} |`;
  return [
    ...[...verdicts].flatMap(([{ path, verdict }, own]) => (own === verdict ? [] : `${path}: ${own}`)),
    "| The course's verdict | playgrade agrees |\n|---|---|",
    ...["right", "wrong", "rejected"].map((kind) =>
      row(
        kind,
        programs.filter(({ verdict }) => verdict === kind),
      ),
    ),
    row("All", programs),
  ].join("\n");
}

function verdictOf(result: SubmissionResult | undefined): string {
  if (result?.status !== "graded") return `held. ${result?.reason}`;
  if (result.criteria.some(({ evidence }) => evidence?.kind === "does not compile")) return "rejected";
  return result.score === result.maxScore ? "right" : "wrong";
}
