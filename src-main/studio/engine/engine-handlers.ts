import { defaultSettings } from '../../workbench/default-settings.ts';
import type { Workbench } from '../../workbench/workbench.ts';
import type { Handlers } from '../ipc/call-types.ts';
import { addSample } from './add-sample.ts';
import { runJob, runWatchedJob } from './run-job.ts';

export const engineHandlers: Handlers<'engine', Workbench> = {
  'projects.list': ({ projects }) => projects.list(),
  'projects.create': ({ projects }, project) => projects.create(project),
  'projects.addSample': addSample,
  'projects.rename': ({ projects }, { projectId, name }) => projects.rename(projectId, name),
  'projects.duplicate': ({ projects }, { projectId }) => projects.duplicate(projectId),
  'projects.delete': ({ projects }, { projectId }) => projects.delete(projectId),
  'projects.import': ({ projects }, { file }) => projects.import(file),
  'projects.export': ({ projects }, { projectId, file }) => projects.export(projectId, file),
  'projects.trial': (workbench, input, { signal }) => runJob(workbench.start('trial', input), signal),

  'designs.current': ({ designs }, { projectId }) => designs.current(projectId),
  'designs.save': ({ designs }, { projectId, text }) => designs.save(projectId, text),
  'designs.keepDraft': ({ designs }, { projectId, text }) => designs.keepDraft(projectId, text),
  'designs.revisions': ({ designs }, { projectId }) => designs.revisions(projectId),
  'designs.pace': ({ designs }, { projectId }) => designs.pace(projectId),
  'designs.suggestedPartitions': ({ designs }, { projectId }) => designs.suggestedPartitions(projectId),
  'designs.learnedRules': ({ designs }, { projectId }) => designs.learnedRules(projectId),

  'models.get': ({ models }, { projectId }) => models.get(projectId),
  'models.portrait': ({ models }, { projectId, windowId }) => models.portrait(projectId, windowId),
  'models.explore': (workbench, input, context) =>
    runWatchedJob((onEvent) => workbench.start('explore', input, onEvent), context),
  'sources.read': ({ sources }, { projectId, file }) => sources.read(projectId, file),

  'runs.defaults': () => defaultSettings(),
  'runs.start': (workbench, input, context) =>
    runWatchedJob((onEvent) => workbench.start('test', input, onEvent), context),
  'runs.resume': (workbench, input, context) =>
    runWatchedJob((onEvent) => workbench.start('resume', input, onEvent), context),
  'runs.list': ({ runs }, { projectId }) => runs.list(projectId),
  'runs.detail': ({ runs }, { runId }) => runs.detail(runId),
  'runs.heatMap': ({ runs }, { runId, events }) => runs.heatMap(runId, events),
  'runs.compare': ({ runs }, { runIds }) => runs.compare(runIds),
  'runs.files': ({ runs }, { runId }) => runs.files(runId),
  'runs.lines': ({ runs }, { runId, file }) => runs.lines(runId, file),
  'runs.writeReports': ({ runs }, { runId, folder }) => runs.writeReports(runId, folder),

  'bugs.list': ({ bugs }, { projectId }) => bugs.list(projectId),
  'bugs.detail': ({ bugs }, { bugId }) => bugs.detail(bugId),
  'bugs.triage': ({ bugs }, { bugId, ...triage }) => bugs.triage(bugId, triage),
  'bugs.acceptDifference': ({ bugs }, { bugId }) => bugs.acceptDifference(bugId),
  'bugs.markdown': ({ bugs }, { bugId }) => bugs.markdown(bugId),
  'bugs.export': ({ bugs }, { bugId, file }) => bugs.export(bugId, file),
  'bugs.attempt': (workbench, input, { signal }) => runJob(workbench.start('attempt', input), signal),
};
