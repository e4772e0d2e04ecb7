import { crc32, deflateRawSync } from "node:zlib";

/** A file's contents, or the details of an entry that no honest zip writer would make. */
export type ZipItem = string | Uint8Array | OddItem;

export interface OddItem {
  readonly data: string | Uint8Array;
  /** The name's bytes as an MS-DOS or Windows program writes them, in place of UTF-8. */
  readonly dosName?: Uint8Array;
  readonly mode?: number;
  readonly flags?: number;
  readonly statedSize?: number;
  readonly crc?: number;
}

/** A zip as macOS writes it, with any paths at all. Libraries refuse to write the bad ones. */
export function zipOf(items: Readonly<Record<string, ZipItem>>): Buffer {
  const bodies: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const [path, item] of Object.entries(items)) {
    const odd: OddItem = typeof item === "string" || item instanceof Uint8Array ? { data: item } : item;
    const data = Buffer.from(odd.data);
    const packed = deflateRawSync(data);
    const name = Buffer.from(odd.dosName ?? path);
    const shared = Buffer.concat([
      numbers(2, 20, odd.flags ?? 0, 8, 0, 33),
      numbers(4, odd.crc ?? crc32(data), packed.length, odd.statedSize ?? data.length),
      numbers(2, name.length, 0),
    ]);
    const body = Buffer.concat([numbers(4, 0x04034b50), shared, name, packed]);
    const place = [numbers(2, 0, 0, 0), numbers(4, (odd.mode ?? 0) * 2 ** 16, offset)];
    directory.push(
      Buffer.concat([numbers(4, 0x02014b50), numbers(1, 20, odd.dosName ? 0 : 3), shared, ...place, name]),
    );
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const counts = numbers(2, 0, 0, directory.length, directory.length);
  const end = [numbers(4, 0x06054b50), counts, numbers(4, listing.length, offset), numbers(2, 0)];
  return Buffer.concat([...bodies, listing, ...end]);
}

function numbers(width: number, ...values: number[]): Buffer {
  const bytes = Buffer.alloc(width * values.length);
  for (const [index, value] of values.entries()) bytes.writeUIntLE(value, width * index, width);
  return bytes;
}
