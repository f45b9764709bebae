import type { Model } from '../model/event.ts';
import { UserError } from '../model/user-error.ts';
import { formatDiagnostic, hasErrors } from './diagnostic.ts';
import { parseDesign, type ParsedDesign } from './parse-design.ts';

/** Throws a `UserError` that lists the diagnostics, if any of them is an error. */
export function checkedDesign(text: string, name: string, model?: Model): ParsedDesign {
  const parsed = parseDesign(text, model);
  if (!hasErrors(parsed.diagnostics)) return parsed;
  const lines = parsed.diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, name));
  throw new UserError(['The design cannot be used.', ...lines].join('\n'), 'Mend these lines and try again.');
}
