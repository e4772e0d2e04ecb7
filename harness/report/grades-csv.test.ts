import Papa from "papaparse";
import { expect, test } from "vitest";
import { FAULTS, failed, graded, held, resultsOf } from "../testing/results.js";
import { gradesCsv } from "./grades-csv.js";

test("each member of a group has a row, and a held score is empty", () => {
  const students = [
    { name: "Quill, Ada", email: "ada@example.edu" },
    { name: "Jo Novak", studentId: "007" },
  ];
  const pair = graded(
    { counts: failed(FAULTS.counts) },
    { id: "pair", students, adjustments: [{ points: -2.5, comment: "Late." }] },
  );
  expect(gradesCsv(resultsOf(held("No JDK.", { students: [] }), pair))).toMatchInlineSnapshot(`
    "id,name,lms_id,username,email,student_id,status,score,max_score,builds,outline,format,seed,counts,reveal,win,loss,final-board,adjustments
    4021,Ada Quill,,,,,held,,100,,,,,,,,,,
    pair,"Quill, Ada",,,ada@example.edu,,graded,82.5,100,5,5,20,10,0,15,15,10,5,-2.5
    pair,Jo Novak,,,,007,graded,82.5,100,5,5,20,10,0,15,15,10,5,-2.5
    "
  `);
});

test.each([
  ["=1+1", "'=1+1"],
  [" @SUM(A1)", "' @SUM(A1)"],
  ["-1\n+2", "'-1 +2"],
  ["a;=1", "a;'=1"],
  ["Anne-Marie", "Anne-Marie"],
])("the name %j stays text", (name, cell) => {
  expect(Papa.parse<string[]>(gradesCsv(resultsOf(graded({}, { name })))).data[1]?.[1]).toBe(cell);
});
