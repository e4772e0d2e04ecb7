import { posix } from "node:path";
import { BRACED, type Syntax } from "../syntax/syntax.js";
import { literalsAmong, mainsAmong } from "../syntax/tokens.js";

export const HEADERS: readonly string[] = [".h", ".hpp", ".hh", ".hxx", ".tpp", ".ipp", ".inl"];

const IDIOMS = { ...BRACED, earlyReturn: "return 0", isLowLevel: true };

export const cppSyntax: Syntax = {
  grammar: "cpp",
  macroBody: "preproc_arg",
  names: {
    reading: /scanf|^f?gets(_s)?$|^(stdin|getchar|cin|readline)$/,
    drawing: /^(rand(om)?|uniform)$/,
  },
  outline(nodes) {
    const conditionals = nodes.filter(({ type }) => type.startsWith("preproc_if"));
    const mains = mainsAmong(nodes);
    const isPlain = mains.some((main) => !conditionals.some((each) => each.contains(main)));
    return {
      main: isPlain ? "plain" : mains[0] && "conditional",
      uses: literalsAmong(nodes).flatMap((path) => (/\.[ch]\w*$/.test(path) ? posix.parse(path).name : [])),
    };
  },
  idioms: {
    ...IDIOMS,
    print: (value) => `std::cout << ${value} << '\\n'`,
    fraction: "double",
    hasReferences: true,
  },
};

/** C++'s grammar reads C as well. */
export const cSyntax: Syntax = {
  ...cppSyntax,
  idioms: {
    ...IDIOMS,
    truth: ["1", "0"],
    print: (value, format) => `printf("${format}\\n", ${value})`,
    fraction: "float",
  },
};
