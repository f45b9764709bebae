import type { Finding } from '../../model/finding.ts';
import type { Evidence } from '../oracle.ts';
import type { SuppressionRule } from './suppression-rule.ts';

const TOO_LITTLE_ROOM = /Gtk-CRITICAL \*\*: gtk_\w*distribute\w*: assertion '(size|extra_space) >= 0'/;
const AWAITS_INPUT = /^X(Window|Next|Mask)Event$/;

const EXPLANATIONS = {
  room: 'GTK says this of any widget that gets less room than its theme asks for, as in a small window. Nothing has failed.',
  stock: "The toolkit complained within a standard dialog of its own, and ran none of the program's code.",
  input:
    'The program left its toolkit to wait for a click or a key, as when it asks for a window to be picked. Exclude the event before it.',
};

function kindOf(
  { kind, origin, message, frames = [] }: Finding,
  { before }: Evidence,
): keyof typeof EXPLANATIONS | undefined {
  const innermostOwn = frames.findIndex(({ own }) => own);
  if (kind === 'hang') return AWAITS_INPUT.test(frames[innermostOwn - 1]?.name ?? '') ? 'input' : undefined;
  if (origin !== 'critical') return undefined;
  if (TOO_LITTLE_ROOM.test(message)) return 'room';
  const isInStockDialog = before.windows.at(-1)?.stock !== undefined;
  return isInStockDialog && frames.length > 0 && innermostOwn < 0 ? 'stock' : undefined;
}

/** It looks like a failure only because of how the toolkit works. */
export const toolkit: SuppressionRule = (finding, { evidence }) => {
  const kind = kindOf(finding, evidence);
  return kind && { reason: 'toolkit', explanation: EXPLANATIONS[kind] };
};
