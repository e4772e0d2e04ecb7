import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { crc32, inflateRaw } from "node:zlib";
import yauzl from "yauzl";
import type { FolderEntry, ListedEntry } from "./entry.js";
import { folderOf, type Member, memberAt } from "./members.js";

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

const UTF8_FLAG = 0x800;
const UNIX_HOSTS = [3, 19];
const FILE_TYPE = { mask: 0o170000, link: 0o120000, folder: 0o040000 };

async function index(zip: yauzl.ZipFile): Promise<FolderEntry> {
  const items: Member[] = [];
  for await (const record of zip.eachEntry()) items.push(toItem(zip, record));
  return folderOf("", items);
}

function toItem(zip: yauzl.ZipFile, record: yauzl.Entry): Member {
  // Unix and macOS write names in UTF-8 without setting the flag that says so.
  const unix = UNIX_HOSTS.includes(record.versionMadeBy >> 8);
  const flags = record.generalPurposeBitFlag | (unix ? UTF8_FLAG : 0);
  const stated = yauzl.getFileNameLowLevel(flags, record.fileNameRaw, record.extraFields, false);
  const type = unix ? (record.externalFileAttributes >>> 16) & FILE_TYPE.mask : 0;
  if (type === FILE_TYPE.link) return memberAt(stated, (name) => ({ kind: "link", name }), false);
  const isFolder = stated.endsWith("/") || type === FILE_TYPE.folder;
  return memberAt(stated, (name) => zipFile(name, zip, record), isFolder);
}

function zipFile(name: string, zip: yauzl.ZipFile, record: yauzl.Entry): ListedEntry {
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
