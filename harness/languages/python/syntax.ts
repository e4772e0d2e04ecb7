import type { Syntax } from "../syntax/syntax.js";
import { namesAmong, tokensAmong } from "../syntax/tokens.js";

export const syntax: Syntax = {
  grammar: "python",
  script: {
    syntaxError: /^(Syntax|Indentation|Tab)Error/,
    tameModules:
      /^(__future__|abc|array|bisect|calendar|cmath|collections|copy|csv|dataclasses|datetime|decimal|enum|fractions|functools|heapq|itertools|json|math|operator|random|re|statistics|string|sys|textwrap|time|typing)$/,
    evaluating: /^(eval|exec|getattr|globals|vars|__import__|breakpoint)$/,
    opening: /^open$/,
  },
  isIndented: true,
  names: {
    reading: /^(\w*input|stdin|readlines?)$/,
    drawing: /^(rand(om)?|uniform)$/,
  },
  outline: (nodes) => ({
    main: tokensAmong(nodes).some(({ text }, n, all) => text === "__name__" && all[n + 1]?.text === "==")
      ? "plain"
      : undefined,
    uses: namesAmong(nodes.filter(({ parent }) => parent?.type === "dotted_name")),
  }),
  idioms: {
    truth: ["True", "False"],
    logic: ["not ", "and", "or"],
    arithmetic: ["+", "-", "*", "/", "%", "//", "**"],
    elseIf: "elif",
    statementEnd: "",
    emptyStatement: "pass",
    earlyReturn: "return",
    print: (value) => `print(${value})`,
    sorted: "sorted",
    options: new Map([
      ["print", ['end=""', 'end=" "', 'sep=""']],
      ["sort", ["reverse=True"]],
      ["sorted", ["reverse=True"]],
    ]),
  },
};
