import { closeSync, openSync, readSync } from 'node:fs';
import type { Rect } from '../model/geometry.ts';
import type { Bitmap } from './desktop.ts';

/** Where an XWD header keeps what is needed to find the pixels, in bytes. */
const HEADER = { size: 0, bytesPerRow: 48, colours: 76, length: 80 };
const BYTES_PER_COLOUR = 12;

/**
 * Reads pixels from the file in which Xvfb keeps its screen. That needs no trip to the server, and
 * works under Electron, whose V8 refuses the buffers that robotjs captures into.
 */
export function readFrameBuffer(file: string, { x, y, width, height }: Rect, spent?: Bitmap): Bitmap {
  const descriptor = openSync(file, 'r');
  try {
    const header = Buffer.alloc(HEADER.length);
    readSync(descriptor, header, 0, HEADER.length, 0);
    const start = header.readUInt32BE(HEADER.size) + header.readUInt32BE(HEADER.colours) * BYTES_PER_COLOUR;
    const bytesPerRow = header.readUInt32BE(HEADER.bytesPerRow);
    const bytes = height * bytesPerRow;
    const rows =
      spent?.data.buffer.byteLength === bytes
        ? Buffer.from(spent.data.buffer)
        : Buffer.allocUnsafeSlow(bytes);
    readSync(descriptor, rows, 0, rows.length, start + y * bytesPerRow);
    for (let row = 0; row < height && width * 4 < bytesPerRow; row++) {
      const from = row * bytesPerRow + x * 4;
      rows.copyWithin(row * width * 4, from, from + width * 4);
    }
    return { width, height, data: new Uint8Array(rows.buffer, 0, width * height * 4) };
  } finally {
    closeSync(descriptor);
  }
}
