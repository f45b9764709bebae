import { formatDiagnostic } from '../design/diagnostic.ts';
import { plainText } from '../report/plain-text.ts';
import { designToPlan } from '../library/design-to-plan.ts';
import { planPartitions } from '../library/plan-partitions.ts';
import type { KnownDesign } from './known-design.ts';
import type { ProgramOptions } from './options.ts';
import { settingsOf } from './with-project.ts';

/** Plans against the design's own model, or against another such as GUITAR's. */
export function planDesign(known: KnownDesign, options: ProgramOptions, model = known.model) {
  const { text, name, handlers, pace } = known;
  const { design, diagnostics } = designToPlan(text, name, model, handlers);
  // Exploring has told them otherwise.
  if (!known.model)
    for (const warning of diagnostics) console.error(plainText(formatDiagnostic(warning, name)));
  return { design, partitions: planPartitions(design, { ...settingsOf(options), pace }, model) };
}
