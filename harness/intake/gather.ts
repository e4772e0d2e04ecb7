import { posix } from "node:path";
import { isLibraryArchive, LANGUAGES } from "../languages/index.js";
import { messageOf } from "../model/errors.js";
import type { DataFile } from "../model/program.js";
import type { SourceFile } from "../model/submission.js";
import { decodeText } from "../model/text.js";
import { compareText } from "./collections.js";
import { type OtherFile, readDataFiles } from "./data-files.js";
import type { FileEntry, FolderEntry, ListedEntry } from "./entry.js";
import { enforce, type IntakeLimits, type Limit, Refusal } from "./limits.js";
import {
  type Aside,
  asideByMarker,
  asideFile,
  asideFolder,
  isHeader,
  isZip,
  languageByName,
  sourceName,
  TOOLS_OWN,
} from "./roles.js";
import { importsName, isUnitTest } from "./source-text.js";

export interface FoundSource extends SourceFile {
  /** It was not plain UTF-8 with "\n" line ends. */
  readonly converted: boolean;
  readonly isTest: boolean;
}

/** A folder or a jar that was passed over for its name, and is opened after all if the program needs it. */
interface Reserve {
  readonly path: string;
  readonly importable: boolean;
  open(): Promise<void>;
}

interface Whereabouts {
  readonly path: string;
  readonly zipDepth: number;
}

const MOST_SCRIPT_BYTES = 2 ** 18;

/** Every entry of a submission, sorted by what became of it. Only source, zips and what the program may open are read. */
export class Haul {
  sources: FoundSource[] = [];
  data: DataFile[] = [];
  readonly others: string[] = [];
  readonly zips: string[] = [];
  readonly aside = new Map<string, Aside>();
  private reserves: Reserve[] = [];
  private readonly unread: OtherFile[] = [];
  private readonly spent: Partial<Record<Limit, number>> = {};

  constructor(private readonly limits: IntakeLimits) {}

  /** Walks a submission within the limits. Throws a Refusal. */
  async gather(entries: readonly ListedEntry[]): Promise<this> {
    await this.visitAll(entries, { path: "", zipDepth: 0 });
    await this.openReserves();
    if (!this.hasProgram) return this;
    for (const { path, isTest } of this.sources) if (isTest) this.aside.set(path, "test");
    this.sources = this.sources.filter(({ isTest }) => !isTest);
    this.data = await reading("A data file", () => readDataFiles(this.unread, this.sources, this.limits));
    return this;
  }

  private get hasProgram(): boolean {
    return this.sources.some(({ path, isTest }) => !isHeader(path) && !isTest);
  }

  /** What is found in those that are needed may need more. */
  private async openReserves(): Promise<void> {
    const { hasProgram, reserves } = this;
    const program = this.sources.filter(({ isTest }) => !isTest);
    // In a Node.js package, `bin` is where the program is.
    const isPackage = this.others.some((path) => posix.basename(path) === "package.json");
    const isUsed = async (name: string) => (isPackage && name === "bin") || importsName(program, name);
    const wanted: Reserve[] = [];
    for (const reserve of reserves)
      if (!hasProgram || (reserve.importable && (await isUsed(posix.basename(reserve.path)))))
        wanted.push(reserve);
    this.reserves = reserves.filter((reserve) => !wanted.includes(reserve));
    for (const { path, open } of wanted) {
      const before = this.sources.length;
      await open();
      if (this.sources.length > before) this.aside.delete(path);
    }
    if (wanted.length > 0) await this.openReserves();
  }

  private async visitAll(entries: readonly ListedEntry[], parent: Whereabouts): Promise<void> {
    for (const entry of entries.toSorted((a, b) => compareText(a.name, b.name))) {
      const spot = { ...parent, path: [parent.path, entry.name].filter(Boolean).join("/") };
      if (entry.kind === "bad") throw new Refusal(entry.reason);
      if (entry.kind === "folder") await this.visitFolder(entry, spot);
      else if (entry.kind === "file") await this.visitFile(entry, spot);
      else this.aside.set(spot.path, entry.kind);
    }
  }

  private async visitFolder(folder: FolderEntry, spot: Whereabouts): Promise<void> {
    const { path } = spot;
    const list = () => reading(path || "The folder", () => folder.list());
    if (folder.name === "") return this.visitAll(await list(), spot);
    this.spend("files", 1, path);
    enforce(this.limits.folderDepth, path.split("/").length, path);

    const named = asideFolder(folder.name);
    const children = named ? undefined : await list();
    const aside = children ? asideByMarker(children) : named;
    if (children?.every(({ name }) => name.startsWith(".")) ?? aside === "output")
      this.unread.push({ path, isAside: true });
    if (!aside) return this.visitAll(children ?? [], spot);

    const shallow = TOOLS_OWN.includes(aside);
    const open = async () => {
      const inside = (await list()).filter(
        ({ kind, name }) => !shallow || (kind === "file" ? sourceName(name) : name === "src"),
      );
      await this.visitAll(inside, spot);
    };
    this.aside.set(path, aside);
    this.reserves.push({ path, importable: !shallow, open });
  }

  private async visitFile(file: FileEntry, spot: Whereabouts): Promise<void> {
    const { path } = spot;
    const aside = asideFile(file.name);
    if (aside === "project" || aside === "backup") this.unread.push({ path, entry: file, isAside: true });
    if (aside) return void this.aside.set(path, aside);
    this.spend("files", 1, path);
    if (sourceName(file.name)) return reading(path, () => this.readSource(file, path));
    const extension = await reading(path, () => extensionByShebang(file));
    if (extension) return reading(path, () => this.readSource(file, path + extension));
    const open = () => reading(path, () => this.visitZip(file, spot));
    if (isZip(file.name)) return open();
    if (isLibraryArchive(file.name)) this.reserves.push({ path, importable: false, open });
    this.others.push(path);
    this.unread.push({ path, entry: file, isAside: false });
  }

  private async readSource(file: FileEntry, path: string): Promise<void> {
    const size = await file.size();
    enforce(this.limits.sourceBytes, size, path);
    this.spend("allSourceBytes", size, path);
    this.spend("sources", 1, path);
    const bytes = await file.read();
    const text = decodeText(bytes);
    const isDeclared = text.includes("\ufffd") && languageByName(path)?.otherEncoding?.test(text);
    const converted = !isDeclared && !bytes.equals(Buffer.from(text));
    const base64 = isDeclared ? bytes.toString("base64") : undefined;
    this.sources.push({ path, text, base64, converted, isTest: await isUnitTest({ path, text }) });
  }

  private async visitZip(file: FileEntry, { path, zipDepth }: Whereabouts): Promise<void> {
    enforce(this.limits.zipDepth, zipDepth + 1, path);
    this.spend("zipBytes", await file.size(), path);
    const { openZip } = await import("./zip.js");
    const zip = await openZip(await file.read()).catch(() => {
      throw new Refusal(`${path} is damaged, or is not a zip.`);
    });
    this.spend("zipEntries", zip.entryCount, path);
    this.zips.push(path);
    await this.visitFolder(await zip.index(), { path, zipDepth: zipDepth + 1 });
  }

  private spend(limit: Limit, amount: number, path: string): void {
    this.spent[limit] = (this.spent[limit] ?? 0) + amount;
    enforce(this.limits[limit], this.spent[limit], path);
  }
}

async function reading<T>(path: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // A system error goes on to give the path on the instructor's disk, which is not for the student.
    throw new Refusal(`${path} cannot be read: ${messageOf(error).replace(/, \w+ '.*$/s, "")}.`);
  }
}

/** A script with no ending in its name says on its first line what it is. */
async function extensionByShebang(file: FileEntry): Promise<string | undefined> {
  if (file.name.includes(".") || (await file.size()) > MOST_SCRIPT_BYTES) return undefined;
  const start = (await file.read()).toString("latin1", 0, 100);
  return LANGUAGES.find(({ shebang }) => shebang?.test(start))?.extensions[0];
}
