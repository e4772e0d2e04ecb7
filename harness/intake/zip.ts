import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { crc32, inflateRaw } from "node:zlib";
import yauzl from "yauzl";
import { cleanName, climbing, type Entry, type FolderEntry } from "./entry.js";
import { LIMITS, pastLimit } from "./limits.js";

export interface Zip {
  readonly entryCount: number;
  /** Reads the table of contents; call it once. A bad entry takes its place in the tree and spoils no other. */
  index(): Promise<FolderEntry>;
  close(): void;
}

/** Opens a zip that is on disk or in memory. Import this module only when a zip is met. */
export async function openZip(source: string | Buffer): Promise<Zip> {
  // yauzl's own checks of names and sizes would give up on the whole archive at one bad entry.
  const options = { autoClose: false, decodeStrings: false, validateEntrySizes: false };
  const zip = await (typeof source === "string"
    ? yauzl.openPromise(source, options)
    : yauzl.fromBufferPromise(source, options));
  return { entryCount: zip.entryCount, index: () => index(zip), close: () => zip.close() };
}

interface Branch {
  readonly folders: Map<string, Branch>;
  readonly leaves: Entry[];
}

const UTF8_FLAG = 0x800;
const UNIX_HOSTS = [3, 19];
const FILE_TYPE = { mask: 0o170000, link: 0o120000, folder: 0o040000 };

async function index(zip: yauzl.ZipFile): Promise<FolderEntry> {
  const root: Branch = { folders: new Map(), leaves: [] };
  for await (const record of zip.eachEntry()) {
    // Unix and macOS write names in UTF-8 without setting the flag that says so.
    const unix = UNIX_HOSTS.includes(record.versionMadeBy >> 8);
    const flags = record.generalPurposeBitFlag | (unix ? UTF8_FLAG : 0);
    const path = yauzl.getFileNameLowLevel(flags, record.fileNameRaw, record.extraFields, false);
    const type = unix ? (record.externalFileAttributes >>> 16) & FILE_TYPE.mask : 0;
    const steps = path.split("/").filter((step) => !/^\.{0,2}$/.test(step));
    const kept = steps.slice(0, 2 * LIMITS.folderDepth.most).map(cleanName);
    const name = kept.at(-1) ?? "..";
    const place = (entry: Entry) => descend(root, kept.slice(0, -1)).leaves.push(entry);

    if (path !== "/" && yauzl.validateFileName(path) !== null) place(climbing(name, path));
    else if (kept.length < steps.length) place({ kind: "bad", name, reason: pastLimit("folderDepth", name) });
    else if (path.endsWith("/") || type === FILE_TYPE.folder) descend(root, kept);
    else if (type === FILE_TYPE.link) place({ kind: "link", name });
    else place(zipFile(name, zip, record));
  }
  return zipFolder("", root);
}

function descend(root: Branch, names: readonly string[]): Branch {
  return names.reduce((branch, name) => {
    const next = branch.folders.get(name) ?? { folders: new Map(), leaves: [] };
    branch.folders.set(name, next);
    return next;
  }, root);
}

function zipFolder(name: string, { folders, leaves }: Branch): FolderEntry {
  return {
    kind: "folder",
    name,
    list: async () => [...[...folders].map((pair) => zipFolder(...pair)), ...leaves],
  };
}

function zipFile(name: string, zip: yauzl.ZipFile, record: yauzl.Entry): Entry {
  const size = async () => Math.max(record.compressedSize, record.uncompressedSize);
  return { kind: "file", name, size, read: () => unpack(zip, record) };
}

async function unpack(zip: yauzl.ZipFile, record: yauzl.Entry): Promise<Buffer> {
  if (record.isEncrypted()) throw new Error("it needs a password");
  if (!record.canDecodeFileData()) throw new Error("it is compressed by a method other than Deflate");
  const packed = await buffer(await zip.openReadStreamPromise(record, { decodeFileData: false }));
  // The stated size passed the limits, so inflating stops there however much the data holds.
  const inflate = () => promisify(inflateRaw)(packed, { maxOutputLength: record.uncompressedSize + 1 });
  const bytes = record.compressionMethod === 0 ? packed : await inflate().catch(() => undefined);
  if (!bytes || crc32(bytes) !== record.crc32) throw new Error("its data in the zip is damaged");
  return bytes;
}
