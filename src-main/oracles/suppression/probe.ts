import type { SuppressionRule } from './suppression-rule.ts';

/** The accessibility bridge of GTK complains of widgets that it is asked about as they go away. */
const BRIDGE_CRITICAL =
  /\batk_|\bspi_|atspi|at_spi|(?<!gtk_widget_get)_accessible|_at_context|\bimpl_[Gg]et|ATK_IS_|gtk_notebook_get_tab_label:/;
const explanation = "Rummage's own look at the widgets caused this. There is nothing to grant.";

/** No user would meet it, since it came of a question that only Rummage asks. */
export const probe: SuppressionRule = ({ origin, message, frames = [] }) =>
  frames.some(({ roles }) => roles.includes('probe')) ||
  (origin === 'critical' && BRIDGE_CRITICAL.test(message))
    ? { reason: 'probe', explanation }
    : undefined;
