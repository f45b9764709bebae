import type { SuppressionRule } from './suppression-rule.ts';

const TOO_LITTLE_ROOM = /Gtk-CRITICAL \*\*: gtk_\w*distribute\w*: assertion '(size|extra_space) >= 0'/;
const explanation =
  'GTK says this of any widget that gets less room than its theme asks for, as in a small window. Nothing has failed.';

/** The toolkit complains of its own layout. */
export const toolkit: SuppressionRule = ({ origin, message }) =>
  origin === 'critical' && TOO_LITTLE_ROOM.test(message) ? { reason: 'toolkit', explanation } : undefined;
