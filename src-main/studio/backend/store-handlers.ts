import { defaultSettings } from '../../library/default-settings.ts';
import type { Library } from '../../library/library.ts';
import { readTypedProgram } from '../../library/typed-program.ts';
import type { CallHandlers } from '../ipc/call-types.ts';
import { addSample } from './add-sample.ts';

export const storeHandlers: CallHandlers<'store', Library> = {
  'projects.list': ({ projects }) => projects.list(),
  'projects.readProgram': (_library, typed) => readTypedProgram(typed),
  'projects.create': ({ projects }, project) => projects.create(project),
  'projects.addSample': addSample,
  'projects.rename': ({ projects }, { projectId, name }) => projects.rename(projectId, name),
  'projects.duplicate': ({ projects }, { projectId }) => projects.duplicate(projectId),
  'projects.delete': ({ projects }, { projectId }) => projects.delete(projectId),
  'projects.import': ({ projects }, { file }) => projects.import(file),
  'projects.export': (library, { projectId, file }) => {
    library.designs.saveDraft(projectId);
    library.projects.export(projectId, file);
  },

  'designs.current': ({ designs }, { projectId }) => designs.current(projectId),
  'designs.save': ({ designs }, { projectId, text }) => designs.save(projectId, text),
  'designs.keepDraft': ({ designs }, { projectId, text }) => designs.keepDraft(projectId, text),
  'designs.revisions': ({ designs }, { projectId }) => designs.revisions(projectId),
  'designs.pace': ({ designs }, { projectId }) => designs.pace(projectId),
  'designs.suggestedPartitions': ({ designs }, { projectId }) => designs.suggestedPartitions(projectId),
  'designs.learnedRules': ({ designs }, { projectId }) => designs.learnedRules(projectId),

  'checks.read': ({ checks }, { projectId }) => checks.read(projectId),
  'checks.write': ({ checks }, { projectId, before, text }) => checks.write(projectId, before, text),

  'models.get': ({ models }, { projectId }) => models.get(projectId),
  'models.portrait': ({ models }, { projectId, windowId }) => models.portrait(projectId, windowId),
  'sources.read': ({ sources }, { projectId, file, runId }) => sources.read(projectId, file, runId),

  'runs.defaults': () => defaultSettings(),
  'runs.list': ({ runs }, { projectId }) => runs.list(projectId),
  'runs.detail': ({ runs }, { runId }) => runs.detail(runId),
  'runs.heatMap': ({ runs }, { runId, partition }) => runs.heatMap(runId, partition),
  'runs.compare': ({ runs }, { runIds }) => runs.compare(runIds),
  'runs.files': ({ runs }, { runId }) => runs.files(runId),
  'runs.coverageOf': ({ runs }, { runId, file }) => runs.coverageOf(runId, file),

  'bugs.list': ({ bugs }, { projectId }) => bugs.list(projectId),
  'bugs.detail': ({ bugs }, { bugId }) => bugs.detail(bugId),
  'bugs.triage': ({ bugs }, { bugId, ...triage }) => bugs.triage(bugId, triage),
  'bugs.listing': ({ bugs }, { bugId }) => bugs.listing(bugId),
  'bugs.listAsKnown': ({ bugs }, { bugId, reason }) => bugs.listAsKnown(bugId, reason),
  'bugs.acceptDifference': ({ bugs }, { bugId }) => bugs.acceptDifference(bugId),
  'bugs.markdown': ({ bugs }, { bugId }) => bugs.markdown(bugId),
  'bugs.export': ({ bugs }, { bugId, file }) => bugs.export(bugId, file),

  'recordings.saveTest': ({ recordings }, { file, ...recording }) => recordings.saveTest(recording, file),
  'recordings.saveAsSetUp': ({ recordings }, recording) => recordings.saveAsSetUp(recording),
  'recordings.suggestRules': (library, { projectId, recordings }) =>
    library.recordings.suggestRules(projectId, recordings),
};
