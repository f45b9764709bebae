import { z } from 'zod';
import type { ModelRecord } from '../../db/records.ts';
import type { EventId } from '../model/event.ts';
import type { LearnedRule } from '../model/rule.ts';
import type { Picture } from '../model/test.ts';
import type { Attempt, BugDetail, BugSummary } from '../workbench/views/bug.ts';
import type { CurrentDesign, Pace, Revision } from '../workbench/views/design.ts';
import type { JobEvent } from '../workbench/views/job.ts';
import type { ProjectSummary, TrialLaunch } from '../workbench/views/project.ts';
import type {
  FileCoverage,
  HeatMap,
  RunComparison,
  RunDetail,
  RunSettings,
  RunSummary,
} from '../workbench/views/run.ts';
import type { LineMark, SourceFile } from '../workbench/views/source.ts';
import { engineCall, hostCall } from './ipc/define-call.ts';
import {
  command,
  jobControl,
  name,
  nothing,
  ofBug,
  ofProject,
  ofRun,
  path,
  rowId,
  runSettings,
  steps,
  text,
  theme,
} from './ipc/schemas.ts';

/** The page waits for the call to end and uses no answer. */
type Done = unknown;

/**
 * Every call that the page can make: where it runs, what it answers, what it reports meanwhile, and the
 * schema of its input. The page's types, the handlers' types and the gateway's checks all come from here.
 */
export const contract = {
  'theme.get': hostCall<z.output<typeof theme>>()({ input: nothing, reads: ['theme'] }),
  'theme.set': hostCall<Done>()({ input: theme, writes: ['theme'] }),
  'clipboard.write': hostCall<Done>()({ input: text }),
  /** These give nothing when the tester cancels. */
  'dialog.open': hostCall<string | undefined>()({
    input: z.object({ title: name, kind: z.enum(['file', 'folder', 'design']) }),
  }),
  'dialog.save': hostCall<string | undefined>()({ input: z.object({ title: name, fileName: name }) }),
  'file.reveal': hostCall<Done>()({ input: path }),

  'projects.list': engineCall<ProjectSummary[]>()({
    input: nothing,
    reads: ['projects', 'design', 'model', 'runs', 'bugs'],
  }),
  'projects.create': engineCall<ProjectSummary>()({
    input: z.object({ name, command, folder: path, source: path.optional() }),
    writes: ['projects'],
  }),
  'projects.addSample': engineCall<ProjectSummary>()({ input: nothing, writes: ['projects'] }),
  'projects.rename': engineCall<Done>()({ input: ofProject.extend({ name }), writes: ['projects'] }),
  'projects.duplicate': engineCall<ProjectSummary>()({ input: ofProject, writes: ['projects'] }),
  'projects.delete': engineCall<Done>()({ input: ofProject, writes: ['projects'] }),
  'projects.import': engineCall<ProjectSummary>()({ input: z.object({ file: path }), writes: ['projects'] }),
  'projects.export': engineCall<Done>()({ input: ofProject.extend({ file: path }) }),
  'projects.trial': engineCall<TrialLaunch>()({ input: z.object({ command, folder: path }) }),

  'designs.current': engineCall<CurrentDesign>()({ input: ofProject, reads: ['design'] }),
  'designs.save': engineCall<Revision>()({ input: ofProject.extend({ text }), writes: ['design'] }),
  'designs.keepDraft': engineCall<Done>()({ input: ofProject.extend({ text: text.optional() }) }),
  'designs.revisions': engineCall<Revision[]>()({ input: ofProject, reads: ['design'] }),
  'designs.pace': engineCall<Pace>()({ input: ofProject, reads: ['runs'] }),
  'designs.suggestedPartitions': engineCall<{ name: string; events: EventId[]; reason: string }[]>()({
    input: ofProject,
    reads: ['model'],
  }),
  'designs.learnedRules': engineCall<LearnedRule[]>()({ input: ofProject, reads: ['runs'] }),

  'models.get': engineCall<Omit<ModelRecord, 'build'> | undefined>()({ input: ofProject, reads: ['model'] }),
  'models.portrait': engineCall<Picture | undefined>()({
    input: ofProject.extend({ windowId: z.string() }),
    reads: ['model'],
  }),
  'models.explore': engineCall<{ events: number }, JobEvent>()({
    input: ofProject.extend(runSettings.pick({ budgetMs: true, workers: true }).shape),
    control: jobControl,
    writes: ['model', 'bugs'],
  }),
  'sources.read': engineCall<SourceFile>()({ input: ofProject.extend({ file: path }) }),

  'runs.defaults': engineCall<RunSettings>()({ input: nothing }),
  'runs.start': engineCall<{ runId: number }, JobEvent>()({
    input: ofProject.extend({ settings: runSettings }),
    control: jobControl,
    writes: ['runs', 'model', 'bugs'],
  }),
  'runs.resume': engineCall<{ runId: number }, JobEvent>()({
    input: ofRun,
    control: jobControl,
    writes: ['runs', 'model', 'bugs'],
  }),
  'runs.list': engineCall<RunSummary[]>()({ input: ofProject, reads: ['runs'] }),
  'runs.detail': engineCall<RunDetail>()({ input: ofRun, reads: ['runs', 'bugs'] }),
  'runs.heatMap': engineCall<HeatMap>()({
    input: ofRun.extend({ events: z.array(z.string()).optional() }),
    reads: ['runs'],
  }),
  'runs.compare': engineCall<RunComparison>()({
    input: z.object({ runIds: z.array(rowId) }),
    reads: ['runs'],
  }),
  'runs.files': engineCall<FileCoverage[]>()({ input: ofRun, reads: ['runs'] }),
  'runs.lines': engineCall<LineMark[]>()({ input: ofRun.extend({ file: path }), reads: ['runs'] }),
  'runs.writeReports': engineCall<Done>()({ input: ofRun.extend({ folder: path }) }),

  'bugs.list': engineCall<BugSummary[]>()({ input: ofProject, reads: ['bugs'] }),
  'bugs.detail': engineCall<BugDetail>()({ input: ofBug, reads: ['bugs'] }),
  'bugs.triage': engineCall<BugSummary>()({
    input: ofBug.extend({ note: text.optional(), ignored: z.boolean().optional() }),
    writes: ['bugs'],
  }),
  'bugs.acceptDifference': engineCall<Done>()({ input: ofBug, writes: ['bugs'] }),
  'bugs.markdown': engineCall<string>()({ input: ofBug }),
  'bugs.export': engineCall<Done>()({ input: ofBug.extend({ file: path }) }),
  'bugs.attempt': engineCall<Attempt>()({
    input: ofBug.extend({ steps: steps.optional() }),
    writes: ['bugs'],
  }),
};
