import type { GreyImage } from './regions.ts';

const HEADER = Buffer.from([0x49, 0x49, 42, 0, 8, 0, 0, 0]);
const TAG = { width: 256, height: 257, bits: 258, blackIsZero: 262, pixelsAt: 273, byteCount: 279 };
const LONG = 4;
const ENTRY_BYTES = 12;
const DIRECTORY_BYTES = 2 + Object.keys(TAG).length * ENTRY_BYTES + 4;

/** An uncompressed TIFF with one page for each image. It is the one way to give Tesseract several on its input. */
export function tiffOf(pages: GreyImage[]): Buffer {
  let offset = HEADER.length;
  const parts = pages.flatMap(({ width, height, data }, page) => {
    const pixelsAt = offset + DIRECTORY_BYTES;
    const padding = Buffer.alloc(data.length % 2);
    offset = pixelsAt + data.length + padding.length;
    const values = { width, height, bits: 8, blackIsZero: 1, pixelsAt, byteCount: data.length };
    const directory = Buffer.alloc(DIRECTORY_BYTES);
    let at = directory.writeUInt16LE(Object.keys(TAG).length);
    for (const name of Object.keys(TAG) as (keyof typeof TAG)[]) {
      at = directory.writeUInt16LE(TAG[name], at);
      at = directory.writeUInt16LE(LONG, at);
      at = directory.writeUInt32LE(1, at);
      at = directory.writeUInt32LE(values[name], at);
    }
    directory.writeUInt32LE(page + 1 < pages.length ? offset : 0, at);
    return [directory, data, padding];
  });
  return Buffer.concat([HEADER, ...parts]);
}
