import { constants, deflateSync, inflateSync } from 'node:zlib';

/** A row whose `content` column holds a packed value. */
export interface Packed {
  content: Buffer;
}

/** Compressed JSON, with a checksum. */
export function pack(value: unknown): Buffer {
  return deflateSync(JSON.stringify(value), { level: constants.Z_BEST_SPEED });
}

export function unpack(row: Packed): unknown {
  return JSON.parse(inflateSync(row.content).toString());
}
