import { posix } from "node:path";
import { BRACED, type Syntax } from "../syntax/syntax.js";
import { literalsAmong } from "../syntax/tokens.js";

export const syntax: Syntax = {
  grammar: "javascript",
  script: {
    syntaxError: /^SyntaxError/,
    tameModules: /^(node:)?(fs|readline|readline-sync|prompt-sync|process|util|assert|timers)$/,
    evaluating: /^(eval|Function)$/,
    opening: /^(readFile|open|copyFile|cp|rename|link|symlink)(Sync)?$|^createReadStream$/,
  },
  names: { reading: /stdin|^read(File)?Sync$|readline|prompt/, drawing: /^rand(om)?$/ },
  outline: (nodes) => ({
    main: nodes.some((node) => node.is("member") && node.text === "require.main") ? "plain" : undefined,
    uses: literalsAmong(nodes).flatMap((path) => (/^\.\.?\//.test(path) ? posix.parse(path).name : [])),
  }),
  idioms: { ...BRACED, print: (value) => `console.log(${value})`, floor: "Math.floor" },
};
