import type { ProjectRecord } from '../../db/records.ts';
import type { Store } from '../../db/store.ts';
import { isOpen } from '../bugs/status.ts';
import { parseDesign } from '../design/parse-design.ts';
import { runSummary } from './judged-run.ts';
import { editedText } from './loaded-project.ts';
import type { ProjectSummary } from './views/project.ts';

/** It tells of the design as the tester last saw it, saved or not. */
export function projectSummary(store: Store, project: ProjectRecord): ProjectSummary {
  const { models, bugs, runs } = store;
  const { target, diagnostics } = parseDesign(editedText(store, project.id));
  const error = diagnostics.find(({ severity }) => severity === 'error');
  const tested = runs.of(project.id).find(({ settings }) => settings.strategy !== 'explore');
  return {
    ...project,
    command: target?.command ?? [],
    source: target?.source,
    designError: error && `Line ${error.line}: ${error.message}`,
    events: models.countEvents(project.id),
    openBugs: bugs.of(project.id).filter(isOpen).length,
    lastTest: tested && runSummary(store, tested),
  };
}
