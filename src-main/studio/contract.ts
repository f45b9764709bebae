import { z } from 'zod';
import { rawInput } from '../model/raw-input-schema.ts';
import type { ModelRecord } from '../../db/records.ts';
import type { LearnedRule } from '../model/rule.ts';
import type { Picture } from '../model/test.ts';
import type { SuggestedPartition } from '../strategies/partitions/suggest-partitions.ts';
import type { Attempt, BugDetail, BugSummary, KnownBugListing } from '../library/views/bug.ts';
import type { ChecksText, CurrentDesign, Pace, Revision } from '../library/views/design.ts';
import type { JobEvent } from '../library/views/job.ts';
import type { NewProject, ProjectSummary, TrialLaunch } from '../library/views/project.ts';
import type {
  FileCoverage,
  HeatMap,
  RunComparison,
  RunDetail,
  RunSettings,
  RunSummary,
} from '../library/views/run.ts';
import type { CoveredCode, SourceFile } from '../library/views/source.ts';
import { COMMAND_NAMES } from './commands.ts';
import type { RecordUpdate, ReplayUpdate } from './ipc/live-updates.ts';
import { hostCall, jobCall, storeCall } from './ipc/define-call.ts';
import {
  jobControl,
  name,
  nothing,
  ofBug,
  ofProject,
  ofRun,
  path,
  program,
  recording,
  rowId,
  queueUrl,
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
  'menu.enable': hostCall<Done>()({ input: z.array(z.enum(COMMAND_NAMES)) }),
  'clipboard.write': hostCall<Done>()({ input: text }),
  /** These give nothing when the tester cancels. */
  'dialog.open': hostCall<string | undefined>()({
    input: z.object({ title: name, kind: z.enum(['file', 'folder', 'design']) }),
  }),
  'dialog.save': hostCall<string | undefined>()({ input: z.object({ title: name, fileName: name }) }),
  'folder.home': hostCall<string>()({ input: nothing }),
  'file.reveal': hostCall<Done>()({ input: path }),

  'projects.list': storeCall<ProjectSummary[]>()({
    input: nothing,
    reads: ['projects', 'design', 'model', 'runs', 'bugs'],
  }),
  'projects.readProgram': storeCall<NewProject>()({
    input: program.extend({ command: z.string().max(100_000) }),
  }),
  'projects.create': storeCall<ProjectSummary>()({
    input: program.extend({ name: name.optional() }),
    writes: ['projects'],
  }),
  'projects.addSample': storeCall<ProjectSummary>()({ input: nothing, writes: ['projects'] }),
  'projects.rename': storeCall<Done>()({ input: ofProject.extend({ name }), writes: ['projects'] }),
  'projects.duplicate': storeCall<ProjectSummary>()({ input: ofProject, writes: ['projects'] }),
  'projects.delete': storeCall<Done>()({ input: ofProject, writes: ['projects'] }),
  'projects.import': storeCall<ProjectSummary>()({ input: z.object({ file: path }), writes: ['projects'] }),
  'projects.export': storeCall<Done>()({
    input: ofProject.extend({ file: path }),
    writes: ['design', 'model'],
  }),
  'projects.trial': jobCall<TrialLaunch>()({
    input: z.union([ofProject.extend({ program: program.optional() }), z.strictObject({ program })]),
  }),

  'designs.current': storeCall<CurrentDesign>()({ input: ofProject, reads: ['design'] }),
  'designs.save': storeCall<Revision>()({ input: ofProject.extend({ text }), writes: ['design', 'model'] }),
  'designs.keepDraft': storeCall<Done>()({ input: ofProject.extend({ text: text.optional() }) }),
  'designs.revisions': storeCall<Revision[]>()({ input: ofProject, reads: ['design'] }),
  'designs.pace': storeCall<Pace>()({ input: ofProject, reads: ['runs'] }),
  'designs.suggestedPartitions': storeCall<SuggestedPartition[]>()({
    input: ofProject,
    reads: ['model'],
  }),
  'designs.learnedRules': storeCall<LearnedRule[]>()({ input: ofProject, reads: ['runs'] }),

  'checks.read': storeCall<ChecksText | undefined>()({ input: ofProject, reads: ['projects', 'design'] }),
  'checks.write': storeCall<Done>()({ input: ofProject.extend({ before: text, text }) }),

  'models.get': storeCall<Omit<ModelRecord, 'build'> | undefined>()({ input: ofProject, reads: ['model'] }),
  'models.portrait': storeCall<Picture | undefined>()({
    input: ofProject.extend({ windowId: z.string() }),
    reads: ['model'],
  }),
  'models.explore': jobCall<{ runId: number }, JobEvent>()({
    input: ofProject.extend(runSettings.pick({ budgetMs: true, workers: true }).shape),
    control: jobControl,
    writes: ['runs', 'model', 'bugs'],
  }),
  'sources.read': storeCall<SourceFile>()({
    input: ofProject.extend({ file: path, runId: rowId.optional() }),
    reads: ['projects'],
  }),

  'runs.defaults': storeCall<RunSettings>()({ input: nothing }),
  'runs.start': jobCall<{ runId: number }, JobEvent>()({
    input: ofProject.extend({ settings: runSettings, queue: queueUrl }),
    control: jobControl,
    writes: ['runs', 'model', 'bugs'],
  }),
  'runs.resume': jobCall<{ runId: number }, JobEvent>()({
    input: ofRun.extend({ queue: queueUrl }),
    control: jobControl,
    writes: ['runs', 'model', 'bugs'],
  }),
  'runs.list': storeCall<RunSummary[]>()({ input: ofProject, reads: ['runs', 'bugs'] }),
  'runs.detail': storeCall<RunDetail>()({ input: ofRun, reads: ['runs', 'bugs'] }),
  'runs.heatMap': storeCall<HeatMap | undefined>()({
    input: ofRun.extend({ partition: z.string() }),
    reads: ['runs'],
  }),
  'runs.compare': storeCall<RunComparison>()({
    input: z.object({ runIds: z.array(rowId) }),
    reads: ['runs', 'bugs'],
  }),
  'runs.files': storeCall<FileCoverage[]>()({ input: ofRun, reads: ['runs'] }),
  'runs.coverageOf': storeCall<CoveredCode>()({ input: ofRun.extend({ file: path }), reads: ['runs'] }),
  /** Answers with the HTML report's path. */
  'runs.writeReports': jobCall<string>()({ input: ofRun.extend({ folder: path }) }),

  'bugs.list': storeCall<BugSummary[]>()({ input: ofProject, reads: ['bugs'] }),
  'bugs.detail': storeCall<BugDetail>()({ input: ofBug, reads: ['bugs'] }),
  'bugs.triage': storeCall<BugSummary>()({
    input: ofBug.extend({ note: text.optional(), ignored: z.boolean().optional() }),
    writes: ['bugs'],
  }),
  'bugs.listing': storeCall<KnownBugListing>()({ input: ofBug, reads: ['bugs'] }),
  /** Answers with the known-bugs file's path. */
  'bugs.listAsKnown': storeCall<string>()({ input: ofBug.extend({ reason: text }), writes: ['bugs'] }),
  'bugs.acceptDifference': storeCall<Done>()({ input: ofBug, writes: ['bugs'] }),
  'bugs.markdown': storeCall<string>()({ input: ofBug }),
  'bugs.export': storeCall<Done>()({ input: ofBug.extend({ file: path }) }),
  'bugs.attempt': jobCall<Attempt>()({
    input: ofBug.extend({ steps: steps.optional() }),
    writes: ['bugs'],
  }),
  /** Does one more step each time it is told to, and keeps the program open until it is stopped. */
  'bugs.replay': jobCall<Done, ReplayUpdate>()({ input: ofBug, control: z.literal('step') }),

  'recordings.record': jobCall<Done, RecordUpdate>()({
    input: ofProject,
    control: rawInput.or(z.literal('look')),
    writes: ['design', 'model'],
  }),
  'recordings.saveTest': storeCall<Done>()({ input: recording.extend({ file: path }) }),
  'recordings.saveAsSetUp': storeCall<Done>()({ input: recording, writes: ['design', 'model'] }),
  'recordings.suggestRules': storeCall<LearnedRule[]>()({
    input: ofProject.extend({ recordings: z.array(steps) }),
    reads: ['model'],
  }),
};
