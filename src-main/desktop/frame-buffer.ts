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
export function readFrameBuffer(file: string, { x, y, width, height }: Rect): Bitmap {
  const descriptor = openSync(file, 'r');
  try {
    const header = Buffer.alloc(HEADER.length);
    readSync(descriptor, header, 0, HEADER.length, 0);
    const start = header.readUInt32BE(HEADER.size) + header.readUInt32BE(HEADER.colours) * BYTES_PER_COLOUR;
    const bytesPerRow = header.readUInt32BE(HEADER.bytesPerRow);
    const data = new Uint8Array(width * height * 4);
    for (let row = 0; row < height; row++) {
      readSync(descriptor, data, row * width * 4, width * 4, start + (y + row) * bytesPerRow + x * 4);
    }
    return { width, height, data };
  } finally {
    closeSync(descriptor);
  }
}
