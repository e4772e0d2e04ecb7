import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { isPartOf, LANGUAGES } from "../languages/index.js";
import { PACKAGE_ROOT } from "../model/assets.js";

const JUDGING_CODE = [
  "dist/reference",
  ...[
    "model",
    "output",
    "run",
    "languages",
    "judge",
    "boards",
    "cases",
    "edits",
    "choose",
    "assignments",
    "grade",
  ].map((layer) => `dist/harness/${layer}`),
  // The hosts.
  "harness/languages",
];
/** The packages that choose the games and compare their output. */
const JUDGING_PACKAGES = ["fast-check", "seedrandom", "diff", "fastest-levenshtein"];
let version: string | undefined;

/** The release, and a digest of the code that decides verdicts, so that even an unreleased change counts. */
export function graderVersion(): string {
  if (version) return version;
  const hash = createHash("sha256");
  for (const folder of JUDGING_CODE.map((path) => join(PACKAGE_ROOT, path))) {
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
      LANGUAGES.some((language) => isPartOf(language, name)),
    );
    for (const name of names.sort()) hash.update(readFileSync(join(folder, name)));
  }
  hash.update(JSON.stringify(packageVersions()));
  const release = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8")).version;
  version = `${release}+${hash.digest("hex").slice(0, 12)}`;
  return version;
}

export function packageVersions(): Record<string, string> {
  const own = createRequire(import.meta.url);
  // fast-check's random numbers come from a package of its own choosing.
  const generator = createRequire(own.resolve("fast-check/package.json"))("pure-rand/package.json");
  const manifests = [...JUDGING_PACKAGES.map((name) => own(`${name}/package.json`)), generator];
  return Object.fromEntries(manifests.map(({ name, version }) => [name, version]));
}

export function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}
