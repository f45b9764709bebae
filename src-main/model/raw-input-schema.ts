import { z } from 'zod';

const point = { x: z.int().nonnegative(), y: z.int().nonnegative() };

export const rawInput = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('move'), ...point }),
  z.object({ kind: z.enum(['down', 'up']), ...point, button: z.enum(['left', 'middle', 'right']) }),
  z.object({ kind: z.literal('scroll'), notches: z.int().min(-20).max(20) }),
  // A stroke that types nothing, such as `control+s` or `backspace`.
  z.object({ kind: z.literal('key'), stroke: z.string().max(64) }),
  z.object({ kind: z.literal('text'), text: z.string().max(10_000) }),
]);
