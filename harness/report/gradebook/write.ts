import Papa from "papaparse";
import { PERSON_NAME, type Row } from "./formats.js";
import type { Gradebook, Person } from "./open.js";

/**
 * The file to upload. It has only the rows that get a grade, since an LMS can take an empty cell
 * for an order to erase.
 */
export function writeGradebook(gradebook: Gradebook, grades: ReadonlyMap<Person, number>): string {
  const { format, header, labels, preamble, people, column } = gradebook;
  const mark = decimalMark(gradebook);
  const firstGrade = gradebook.gradeColumns[0]?.index ?? column.index;
  const numeric = labels.map((label, index) => index >= firstGrade && !/feedback|notes|text/i.test(label));
  // Excel's decimal commas go back to the LMS's own mark, so that the other columns keep their values.
  const isExcelNumber = (cell: string, index: number) =>
    gradebook.delimiter !== "," && numeric[index] && /^-?\d+,(\d\d?|\d{4,})$/.test(cell);
  const isKey = labels.map((label) => format.keys.some(([, pattern]) => pattern.test(label)));
  const restore = (row: Row) =>
    row.map((cell, index) => {
      if (isKey[index]) return cell.trim();
      return isExcelNumber(cell, index) ? cell.replace(",", mark) : cell;
    });

  const rows = people.flatMap((person) => {
    const grade = grades.get(person);
    if (grade === undefined) return [];
    const cells = restore(person.cells).map((cell, index) =>
      isFormula(cell, labels[index]) ? `'${cell}` : cell,
    );
    return [cells.with(column.index, String(grade).replace(".", mark))];
  });
  const order = format.arrange?.(labels) ?? [...header.keys()];
  const table = [header, ...preamble.map(restore), ...rows].map((row) => order.map((index) => row[index]));
  return `${Papa.unparse(table, { quotes: format.quoteAll ?? false, newline: "\r\n" })}\r\n`;
}

/** Text that a student wrote and a spreadsheet would run. No LMS reads these columns on import. */
function isFormula(cell: string, label = ""): boolean {
  return (PERSON_NAME.test(label) || /^(Group|Online text)$/i.test(label)) && /^\s*[=+\-@]./s.test(cell);
}

/** Moodle reads decimals in the uploader's language. In an English file, commas are Excel's doing. */
function decimalMark({ header, labels, column }: Gradebook): string {
  return labels !== header && /,\d\d$/.test(column.maximum ?? "") ? "," : ".";
}
