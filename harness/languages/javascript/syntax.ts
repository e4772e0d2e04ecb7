import { posix } from "node:path";
import { BRACED, type Syntax } from "../syntax/syntax.js";
import { literalsAmong } from "../syntax/tokens.js";

export const syntax: Syntax = {
  grammar: "javascript",
  script: {
    syntaxError: /^SyntaxError/,
    introspection: /^(eval|Function|(node:)?(vm|child_process)|(readdir|opendir|glob)(Sync)?)$/,
  },
  names: { reading: /stdin|^read(File)?Sync$|readline|prompt/, drawing: /^rand(om)?$/ },
  outline: (nodes) => ({
    main: nodes.some((node) => node.is("member") && node.text === "require.main") ? "plain" : undefined,
    uses: literalsAmong(nodes).flatMap((path) => (/^\.\.?\//.test(path) ? posix.parse(path).name : [])),
  }),
  idioms: { ...BRACED, print: (value) => `console.log(${value})`, floor: "Math.floor" },
};
