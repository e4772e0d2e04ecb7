/**
 * What each part of the shipped code may import, lowest first. Every part of harness/ may import model too.
 * "processes" stands for execa and node:child_process.
 */
export const MAY_IMPORT: Readonly<Record<string, string>> = {
  reference: "",
  model: "",
  output: "",
  run: "output processes",
  languages: "output run processes",
  judge: "output",
  boards: "reference output languages judge",
  api: "reference output languages judge boards",
  cases: "output languages judge",
  assignments: "reference output languages judge boards api cases",
  edits: "run languages",
  choose: "languages judge cases edits",
  grade: "output run languages judge cases edits choose assignments",
  locate: "output run languages judge cases assignments grade edits choose",
  intake: "languages",
  similar: "languages",
  report: "output languages",
  course: "run languages assignments grade locate intake similar report",
  web: "reference run languages boards assignments grade locate intake report course",
  cli: "reference output run languages judge boards assignments grade locate intake report course web",
};

/** These may import anything and name any language, as tests may. */
export const NOT_SHIPPED = /^harness\/(accuracy|bench|testing)\/|\.test\.ts$/;

/** Beside languages/ itself: the handouts, which prescribe Java's generator. */
export const MAY_NAME_LANGUAGES = /^(harness\/languages\/|reference\/)/;

/** As a whole word. `c` and `.js` alone are too often something else, such as playgrade's own scripts. */
export const LANGUAGE_NAME =
  /(?<![a-z\d]|text\/)(javac?|jvm|jdk|python3?|cpp|gcc|javascript)(?![a-z\d])|\.(py|c|cc|h|hpp|jar)\b(?!\.)/i;
