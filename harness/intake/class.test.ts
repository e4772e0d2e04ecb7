import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { UsageError } from "../model/errors.js";
import type { Submission } from "../model/submission.js";
import { madeUpDownloads } from "../testing/downloads.js";
import { folderWith } from "../testing/folders.js";
import { zipOf } from "../testing/zips.js";
import { openClass } from "./class.js";
import { readSubmission } from "./single.js";

type Files = Record<string, string | Uint8Array>;

const right = "public class Dice {\n  // right\n}\n";
const faulty = "public class Dice {\n  // faulty\n}\n";

async function open(path: string, exclude: string[] = []) {
  const found = await openClass(path, { exclude });
  onTestFinished(() => found.close());
  const identities = found.submissions.map(({ identity }) => identity);
  return {
    ...found,
    identities,
    ids: identities.map(({ id }) => id),
    strayPaths: found.strays.map(({ path }) => path),
  };
}

const openFolder = (files: Files) => open(folderWith(files));
const openZip = (files: Files, name = "class.zip") => open(join(folderWith({ [name]: zipOf(files) }), name));
const each = (...paths: string[]): Files => Object.fromEntries(paths.map((path) => [path, right]));

async function pathsIn(submission: Submission | undefined) {
  const contents = await submission?.load();
  return contents?.kind === "files"
    ? [...contents.sources.map(({ path }) => path), ...contents.others]
    : contents?.reason;
}

test.each(madeUpDownloads({ right, faulty }))(
  "reads a messy $system download",
  async ({ system, zip, expected }) => {
    const found = await open(join(folderWith({ "download.zip": zip }), "download.zip"));
    const work = await Promise.all(
      found.submissions.map(async ({ identity, load }) => {
        const contents = await load();
        if (contents.kind === "refused") return [identity.id, "held"];
        const text = contents.sources.map((source) => source.text).join("");
        if (text) expect(contents.others).toEqual([expect.stringMatching(/log\.txt$/)]);
        return [identity.id, { [right]: "right", [faulty]: "faulty", "": "none" }[text]];
      }),
    );
    expect(found.system).toBe(system);
    expect(Object.fromEntries(work)).toEqual(expected);
    expect(found.strayPaths).toEqual(system === "brightspace" ? [".DS_Store", "index.html"] : [".DS_Store"]);
  },
);

describe("plain folders", () => {
  test("makes each child a submission", async () => {
    const folder = folderWith(
      each("test/Dice.java", "ada.java", "bo.java", "bo.pdf", "cy/Dice.java", "cy.py", ".git/HEAD"),
    );
    mkdirSync(join(folder, "empty"));
    symlinkSync(folderWith(each("Dice.java")), join(folder, "link"));
    const { system, ids, submissions, strayPaths } = await open(folder);
    expect(system).toBe("folder");
    expect(ids).toEqual(["ada", "bo", "cy", "cy.py", "empty", "test"]);
    expect(await pathsIn(submissions[4])).toEqual([]);
    expect(strayPaths).toEqual([".git", "bo.pdf", "link"]);
  });

  test("passes over the output folder and what only leads to it", async () => {
    const folder = folderWith(each("ada/Dice.java", "runs/first/results.json", "out/results.json"));
    expect((await open(folder, [join(folder, "runs/first"), join(folder, "out")])).ids).toEqual(["ada"]);
  });

  test.each<[string[], string[]]>([
    [["ada/Dice.java", "ada/Board.java"], ["ada"]],
    [["ada/src/Dice.java", "ada/lib/a.txt"], ["ada"]],
    [
      ["class/ada.java", "class/bo.java"],
      ["ada", "bo"],
    ],
    [["class/ada/Dice.java"], ["ada"]],
    [
      ["section 2/ada/Dice.java", "section 2/bo/Dice.java", "__MACOSX/._x"],
      ["ada", "bo"],
    ],
  ])("finds the students in class.zip holding %j", async (paths, ids) => {
    expect((await openZip(each(...paths))).ids).toEqual(ids);
  });

  test("takes a lone folder for one student, unless it is an LMS download", async () => {
    const canvas = each("quillada_4411_90210_Dice.java");
    expect((await openFolder(each("ada/one/Dice.java", "ada/two/Dice.java"))).ids).toEqual(["ada"]);
    expect((await openFolder(each("a/b/quillada_4411_90210_Dice.java"))).ids).toEqual(["4411"]);
    expect(await openFolder({ "submissions.zip": zipOf(canvas), "grades.csv": "" })).toMatchObject({
      ids: ["4411"],
      strayPaths: ["grades.csv"],
    });
  });

  test("does not take numbered names for Canvas's", async () => {
    expect((await openFolder(each("lab_1_2031_ada.java", "lab_1_2031_bo.java"))).system).toBe("folder");
    expect((await openFolder(each("ada_1_2_x/Dice.java", "bo_3_4_x/Dice.java"))).system).toBe("folder");
  });

  test("reads logins from GitHub Classroom's clones", async () => {
    const { identities } = await open(
      join(folderWith(each("lab-3-submissions/lab-3-a-quill/Dice.java")), "lab-3-submissions"),
    );
    expect(identities).toMatchObject([{ id: "lab-3-a-quill", students: [{ username: "a-quill" }] }]);
  });

  test("leaves out CrowdGrader's own files", async () => {
    const found = await openFolder(
      each("info.txt", "a@x.edu/info.txt", "a@x.edu/reviews.txt", "a@x.edu/Dice.java"),
    );
    expect(found).toMatchObject({
      identities: [{ students: [{ email: "a@x.edu" }] }],
      strayPaths: ["info.txt"],
    });
    expect(await pathsIn(found.submissions[0])).toEqual(["Dice.java"]);
  });

  test("gives what check gives", async () => {
    const folder = folderWith({
      ...each("ada/src/Dice-1.java", "ada/a.class", "bo.JAVA"),
      "cy.zip": zipOf(each("Dice.java")),
    });
    const { submissions } = await open(folder);
    for (const [index, name] of ["ada", "bo.JAVA", "cy.zip"].entries()) {
      const single = await readSubmission(join(folder, name));
      expect(single.identity).toEqual(submissions[index]?.identity);
      expect(await single.load()).toEqual(await submissions[index]?.load());
    }
  });

  test.each([
    ["missing", "no such file or folder"],
    ["empty", "holds no submissions"],
    ["Dice.java", "is not a folder or a zip"],
    ["cut.zip", "Download it again"],
  ])("explains the path %s", async (name, message) => {
    const opening = openClass(join(folderWith(each("empty/.DS_Store", "Dice.java", "cut.zip")), name));
    await expect(opening).rejects.toThrow(UsageError);
    await expect(opening).rejects.toThrow(message);
  });
});

describe("downloads", () => {
  test("Canvas", async () => {
    const { identities, submissions, strayPaths } = await openZip(
      each(
        "vossmilo_LATE_4412_90377_2_dice.py",
        "vossmilo_LATE_4412_90378_photo.png",
        "team_2_4413_90455_Dice.java",
        "7_4414_90456_Dice.java",
        "late_4415_text.html",
        "LATE_anon_k7Qp2_90400_dice.c",
        "added by hand/Dice.java",
      ),
    );
    expect(identities.map(({ id, markedLate, feedbackPath }) => [id, markedLate, feedbackPath])).toEqual([
      ["4412", true, "vossmilo_LATE_4412_90377_feedback.txt"],
      ["4413", false, "team_2_4413_90455_feedback.txt"],
      ["4414", false, "7_4414_90456_feedback.txt"],
      ["4415", false, undefined],
      ["anon_k7Qp2", true, "LATE_anon_k7Qp2_90400_feedback.txt"],
    ]);
    expect(await pathsIn(submissions[0])).toEqual(["2_dice.py", "photo.png"]);
    expect(strayPaths).toEqual(["added by hand"]);
  });

  test("Moodle", async () => {
    const { identities, submissions } = await openFolder(
      each(
        "Ada Quill_1_assignsubmission_file/Dice.java",
        "Ada Quill_1_assignsubmission_onlinetext/onlinetext.html",
        "Bo Li_2_assignsubmission_file_/Dice.java",
        "Cy Ng_3_assignsubmission_file_my_dice.py",
        "Default group_assignsubmission_file/Dice.java",
      ),
    );
    expect(identities.map(({ id, name, feedbackPath }) => [id, name, feedbackPath])).toEqual([
      ["1", "Ada Quill", "Ada Quill_1_assignsubmission_file/feedback.txt"],
      ["2", "Bo Li", "Bo Li_2_assignsubmission_file_/feedback.txt"],
      ["3", "Cy Ng", "Cy Ng_3_assignsubmission_file_feedback.txt"],
      ["Default group", "Default group", undefined],
    ]);
    expect(await pathsIn(submissions[0])).toEqual(["Dice.java", "onlinetext.html"]);
    expect(await pathsIn(submissions[2])).toEqual(["my_dice.py"]);
  });

  test("Blackboard", async () => {
    const stem = "Lab_3_a_quill_attempt_2031-02-03-21-14-07";
    const listing = (name: string) =>
      `Files:\r\n\tOriginal filename: ${name}\r\n\tFilename: ${stem}_d1.py\r\n`;
    const { identities, submissions } = await openFolder({
      [`${stem}.txt`]: `Name: Ada (Addie) Quill (a_quill)\r\n\r\nComments:\r\n${listing("no.py")}\r\n${listing("d\u00e9.py")}`,
      ...each(`${stem}_d1.py`, "Lab_3_b_li_attempt_2031-02-01-09-00-00_Dice.java"),
    });
    expect(identities).toMatchObject([
      { id: "a_quill", name: "Ada (Addie) Quill", submittedAt: "2031-02-03T21:14:07" },
      { id: "b_li", students: [{ username: "b_li" }] },
    ]);
    expect(await pathsIn(submissions[0])).toEqual(["d\u00e9.py"]);
  });

  test.each([
    ["Ada Quill - Feb 3, 2031 914 PM/Dice.java", "2031-02-03T21:14:00", { name: "Ada Quill" }],
    ["aquill Ada Quill - 3 February 2031 1205 AM - a - b.py", "2031-02-03T00:05:00", { username: "aquill" }],
    ["Ada Quill - 002031 - Sept 30, 2031 1200 PM/a.py", "2031-09-30T12:00:00", { studentId: "002031" }],
    ["van Dyk Jan - 3 f\u00e9vr. 2031 2114/a.py", "2031-02-03T21:14:00", { name: "van Dyk Jan" }],
  ])("Brightspace: %s", async (rest, submittedAt, student) => {
    const { identities } = await openFolder(each(`30518-77120 - ${rest}`, "index.html"));
    expect(identities).toMatchObject([{ id: "30518", submittedAt, students: [student] }]);
  });

  test("attempts go by date, and a log sent later joins the program", async () => {
    const at = (date: string) => `1-2 - Ada Quill - ${date}`;
    const { submissions } = await openFolder({
      [`${at("Jan 30, 2031 900 AM")}/Dice.java`]: faulty,
      [`${at("Feb 3, 2031 900 AM")}/Dice.java`]: right,
      [`${at("Feb 3, 2031 1000 AM")}/log.txt`]: "",
    });
    expect(await submissions[0]?.load()).toMatchObject({ sources: [{ text: right }], others: ["log.txt"] });
    expect(submissions[0]?.earlier?.map(({ identity }) => identity.submittedAt)).toEqual([
      "2031-02-03T09:00:00",
      "2031-01-30T09:00:00",
    ]);
  });

  test("attempts that cannot be ordered are refused", async () => {
    const { submissions } = await openFolder(
      each("1-2 - A - 3 lut 2031 900/a.c", "1-2 - A - 4 sty 2031 900/a.c"),
    );
    expect(await pathsIn(submissions[0])).toContain("which attempt is the latest");
  });

  test("Gradescope", async () => {
    const metadata = `---
submission_1:
  :submitters:
  - :name: Ada Quill
    :sid: 0042
    :email: a@x.edu
  - :name: Bo Li
    :sid:
  :results:
    output: 'two lines

'
  :created_at: 2031-02-03 21:14:07.123456000 -08:00
  :history:
  - :created_at: 2031-02-09 10:00:00.000000000 Z
submission_2:
  :submitters:
`;
    const found = await openFolder({
      "submission_metadata.yml": metadata,
      ...each("submission_1/Dice.java"),
    });
    expect(found.identities[0]).toEqual({
      id: "submission_1",
      name: "Ada Quill and Bo Li",
      system: "gradescope",
      students: [{ name: "Ada Quill", studentId: "0042", email: "a@x.edu" }, { name: "Bo Li" }],
      submittedAt: "2031-02-03T21:14:07-08:00",
    });
    expect(await pathsIn(found.submissions[1])).toContain("its folder is missing");
    await expect(openFolder({ "submission_metadata.yml": "[" })).rejects.toThrow(UsageError);
  });

  test.each([
    ["ada/../../Dice.java", "bo/Dice.java"],
    ["../ada_1_10_Dice.java", "bo_2_20_Dice.java"],
    ["ada_1_10_../Dice.java", "bo_2_20_Dice.java"],
  ])("%s in the outer zip stops its own submission only", async (...paths) => {
    const { submissions } = await openZip(each(...paths));
    expect(await Promise.all(submissions.map(pathsIn))).toEqual([
      expect.stringContaining("leads out"),
      ["Dice.java"],
    ]);
  });

  test("3,000 submissions load at once, each with its own files", async () => {
    const ids = Array.from({ length: 3000 }, (_, index) => `${10_000 + index}`);
    const { submissions } = await openZip(Object.fromEntries(ids.map((id) => [`s_${id}_9${id}_a.py`, id])));
    const loaded = await Promise.all(submissions.map(({ load }) => load()));
    expect(loaded.map((contents) => contents.kind === "files" && contents.sources[0]?.text)).toEqual(ids);
  });
});

test("an earlier output folder and a lone file are no students, but a script and an archive are", async () => {
  const { ids, strayPaths } = await openFolder({
    ...each("ada/Dice.java", "manifest.json", "README", "cy.tar.gz", "old/.playgrade/written.json"),
    ...each("copy/results.json", "copy/grades.csv", "copy/report.html"),
    bo: "#!/usr/bin/env python3\n",
  });
  expect(ids).toEqual(["ada", "bo", "cy"]);
  expect(strayPaths.toSorted()).toEqual(["README", "copy", "manifest.json", "old"]);
});

test.each([
  ["poging", "Naam: ", "Bestanden:", "Oorspronkelijke bestandsnaam: ", "Bestandsnaam: "],
  ["尝试", "姓名：", "文件：", "原始文件名：", "文件名："],
])("Blackboard in a language where an attempt is %s", async (word, name, files, original, stored) => {
  const attempt = (user, fullName) => {
    const stem = `Lab_3_${user}_${word}_2031-02-03-21-14-07`;
    const receipt = `${name}${fullName} (${user})\n\n${files}\n\t${original}my log.txt\n\t${stored}${stem}_my20log.txt\n`;
    return { [`${stem}.txt`]: receipt, ...each(`${stem}_Dice.java`, `${stem}_my20log.txt`) };
  };
  const found = await openZip({ ...attempt("a_quill", "Ada Quill"), ...attempt("bli", "Bo Li") });
  expect(found.identities).toMatchObject([
    { id: "a_quill", name: "Ada Quill", system: "blackboard", submittedAt: "2031-02-03T21:14:07" },
    { id: "bli", name: "Bo Li" },
  ]);
  expect(await pathsIn(found.submissions[0])).toEqual(["Dice.java", "my log.txt"]);
});

test("Brightspace with a colon in the time, a student number, and a name like a month", async () => {
  const { identities } = await openZip(
    each(
      "35247-46138 - Ada Quill - Sep 3, 2019 9:47 PM/Sum.java",
      "352470-46138 - N0700001 - Jan Kowal- 4 September, 2019 919 PM - Sum.java",
    ),
  );
  expect(identities).toMatchObject([
    { id: "35247", name: "Ada Quill", submittedAt: "2019-09-03T21:47:00" },
    {
      id: "352470",
      name: "Jan Kowal",
      submittedAt: "2019-09-04T21:19:00",
      students: [{ studentId: "N0700001" }],
    },
  ]);
});

test.each([
  ["Blackboard", (n) => `Lab 3_user${n}_attempt_2031.02.03.21.14.07_Dice.java`],
  ["Brightspace", (n) => `3051${n}-77120 - Ada Quill/Dice.java`],
  ["Canvas", (n) => `quill-ada_441${n}_9021${n}_Dice.java`],
  ["Moodle", (n) => `Ada Quill-5821${n}-assignsubmission-file/Dice.java`],
  ["Gradescope", (n) => `export/submission_2041${n}/Dice.java`],
])("what looks like a %s download and fits no layout is refused", async (system, name) => {
  await expect(openZip(each(name(1), name(2)))).rejects.toThrow(`looks like a ${system} download`);
});
