import type { z } from 'zod';
import type { rawInput } from '../model/raw-input-schema.ts';

/** What the tester does over the live view. Points are pixels of the private screen. */
export type RawInput = z.infer<typeof rawInput>;
