import { readdirSync, readFileSync, statSync } from "node:fs";
import { posix, resolve } from "node:path";
import type { DataFile } from "../../model/program.js";
import type { Path, YamlFile } from "./yaml-file.js";

const MEGABYTE = 2 ** 20;
const MOST = { fileBytes: 8 * MEGABYTE, allBytes: 32 * MEGABYTE, files: 5000 };

/** The files that an assignment names: those beside its file or, for a pack, those inside it. */
export class CourseFiles {
  /** What has been read, in base64, by the names that the settings give. This is what a pack holds. */
  readonly data: Record<string, string> = {};
  /** What has been read from disk. */
  readonly paths: string[] = [];
  private readonly spent = { bytes: 0, files: 0 };

  constructor(
    private readonly folder: string,
    private readonly fail: YamlFile["fail"],
    private readonly packed?: Readonly<Record<string, string>>,
  ) {}

  /** The path on disk of something that must be there. */
  locate(name: string, at: Path): string {
    const path = resolve(this.folder, slashed(name));
    if (name.includes("\0") || !statSync(path, { throwIfNoEntry: false }))
      this.fail(at, `There is nothing at ${path}.`);
    this.paths.push(path);
    return path;
  }

  /** The names of the files in a folder and below it, sorted. Undefined for a file. */
  list(name: string, at: Path): string[] | undefined {
    const prefix = `${name.replace(/[\\/]+$/, "")}/`;
    if (this.packed)
      return Object.hasOwn(this.packed, name)
        ? undefined
        : Object.keys(this.packed).filter((each) => each.startsWith(prefix));
    const path = this.locate(name, at);
    if (!statSync(path).isDirectory()) return undefined;
    return readdirSync(path, { recursive: true, encoding: "utf8" })
      .map(slashed)
      .filter((each) => !/(^|\/)(\.|__MACOSX|__pycache__|Thumbs\.db$)/.test(each))
      .filter((each) => statSync(resolve(path, each), { throwIfNoEntry: false })?.isFile())
      .sort()
      .map((each) => prefix + each);
  }

  /** One file, under its path relative to the assignment's folder. */
  read(name: string, at: Path): DataFile {
    if (!Object.hasOwn(this.data, name))
      this.data[name] = this.packed
        ? (this.packed[name] ?? this.fail(at, "The pack lacks this file."))
        : this.load(name, at);
    return { path: relativeName(name), base64: this.data[name] ?? "" };
  }

  /** A file, or all that is in a folder. */
  readAll(name: string, at: Path): DataFile[] {
    const names = this.list(name, at) ?? [name];
    if (names.length === 0) this.fail(at, `There are no files in ${name}.`);
    return names.map((each) => this.read(each, at));
  }

  private load(name: string, at: Path): string {
    const path = resolve(this.folder, slashed(name));
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > MOST.fileBytes)
      this.fail(at, `${name} must be a file of at most 8 MB.`);
    this.spent.bytes += stats.size;
    if (this.spent.bytes > MOST.allBytes || ++this.spent.files > MOST.files)
      this.fail(at, "An assignment's files may come to 32 MB and 5,000 files in all.");
    return readFileSync(path, "base64");
  }
}

function slashed(name: string): string {
  return name.replaceAll("\\", "/");
}

/** A path that leads out of the assignment's folder keeps only what lies past that. */
function relativeName(name: string): string {
  const path = posix.normalize(slashed(name));
  return /^(\/|\w:)/.test(path) ? posix.basename(path) : path.replace(/^(\.\.\/)+/, "");
}
