// Part of the build. The grammars' package is 22 MB, so only those that are used are shipped.
import { copyFileSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { PACKAGE_ROOT } from "../../model/assets.js";
import { LANGUAGES } from "../index.js";

const from = dirname(createRequire(import.meta.url).resolve("@vscode/tree-sitter-wasm/package.json"));
const grammars = LANGUAGES.map(({ syntax }) => `wasm/tree-sitter-${syntax.grammar}.wasm`);
const to = join(PACKAGE_ROOT, "dist", "grammars");
mkdirSync(to, { recursive: true });
for (const path of [...grammars, "LICENSE"]) copyFileSync(join(from, path), join(to, basename(path)));
