import { z } from 'zod';

const point = { x: z.int().nonnegative(), y: z.int().nonnegative() };
/** A key that is held down meanwhile. */
const modifier = z.enum(['control', 'shift']).optional();

export const rawInput = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('move'), ...point }),
  z.object({ kind: z.enum(['down', 'up']), ...point, button: z.enum(['left', 'middle', 'right']), modifier }),
  z.object({ kind: z.literal('scroll'), notches: z.int().min(-20).max(20), modifier }),
  // A stroke that types nothing, such as `control+s` or `backspace`.
  z.object({ kind: z.literal('key'), stroke: z.string().max(64) }),
  z.object({ kind: z.literal('text'), text: z.string().max(10_000) }),
]);
