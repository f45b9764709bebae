const MAGIC = Buffer.from('\x7fELF\x02\x01', 'latin1');
const PT_LOAD = 1;
const PT_GNU_EH_FRAME = 0x6474e550;
const PF_X = 1;
/** Version 1, and the encodings that every linker uses: a 4-byte count, and 4-byte entries relative to the table. */
const TABLE_FORM = 0x3b031b01;
const TABLE_HEAD_BYTES = 12;

interface Segment {
  type: number;
  isCode: boolean;
  fileOffset: number;
  address: number;
  size: number;
}

/** A 64-bit, little-endian executable or library. Any other file has no functions. */
export class Elf {
  readonly #bytes: Buffer;
  readonly #segments: Segment[];

  constructor(bytes: Buffer) {
    const long = (at: number) => Number(bytes.readBigUInt64LE(at));
    const length = bytes.subarray(0, MAGIC.length).equals(MAGIC) ? bytes.readUInt16LE(56) : 0;
    this.#bytes = bytes;
    this.#segments = Array.from({ length }, (_, index) => {
      const at = long(32) + index * bytes.readUInt16LE(54);
      return {
        type: bytes.readUInt32LE(at),
        isCode: (bytes.readUInt32LE(at + 4) & PF_X) !== 0,
        fileOffset: long(at + 8),
        address: long(at + 16),
        size: long(at + 32),
      };
    });
  }

  /** Where each function starts, in ascending order. The table for unwinding lists them even in a stripped file. */
  functionStarts(): number[] {
    const bytes = this.#bytes;
    const table = this.#segments.find(({ type }) => type === PT_GNU_EH_FRAME);
    if (!table || bytes.readUInt32LE(table.fileOffset) !== TABLE_FORM) return [];
    return Array.from(
      { length: bytes.readUInt32LE(table.fileOffset + 8) },
      (_, index) => table.address + bytes.readInt32LE(table.fileOffset + TABLE_HEAD_BYTES + 8 * index),
    );
  }

  /** Nothing, if the address is not in code. */
  codeByteAt(address: number): number | undefined {
    const segment = this.#segments.find(
      (each) =>
        each.type === PT_LOAD && each.isCode && address >= each.address && address < each.address + each.size,
    );
    return segment && this.#bytes[segment.fileOffset + address - segment.address];
  }
}
