const TOKEN =
  /^[ \t]*#.*|\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d+\.\d*|\w+|[-+*/<>=!&|]{2}|\S/gm;
const DECLARES = /^(int|long|short|char|float|double|void|unsigned|\*|,)$/;
const RESERVED = /^(\d.*|int|long|short|char|float|double|void|unsigned|const|main|getchar|sizeof|stdin)$/;

/** A C program as one who copied it might hand it in: new names, layout and comments, and its functions in another order. */
export function disguised(text: string, random: () => number): string {
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
  const declared = tokens.filter(
    (token, n) => /^\w+$/.test(token) && !RESERVED.test(token) && DECLARES.test(tokens[n - 1] ?? ""),
  );
  const names = new Map(declared.map((name, n) => [name, `v${n}_${Math.floor(random() * 1000)}`]));
  const parts = [""];
  let depth = 0;
  for (const token of tokens) {
    depth += Number(token === "{") - Number(token === "}");
    const comment =
      token === "{" && random() < 0.4 ? `/* step ${Math.floor(random() * 100)} of my method */\n` : "";
    const isLast = /^(\s*#|[{};]$)/.test(token);
    parts[parts.length - 1] += `${names.get(token) ?? token}${isLast ? "\n" : " "}${comment}`;
    if (depth === 0 && isLast) parts.push("");
  }
  const isFunction = (part: string): boolean => part.includes(") {");
  return [...parts.filter((part) => !isFunction(part)), ...parts.filter(isFunction).reverse()].join("");
}
