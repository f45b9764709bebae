import { dirname } from 'node:path';
import { split } from 'shlex';
import { checkedDesign } from '../design/checked-design.ts';
import { readDesignFile, readText } from '../files/read-file.ts';
import { fromEnvironment } from '../library/design-secrets.ts';
import { loadProgram } from '../library/loaded-project.ts';
import { existingFolder, pathFrom } from '../library/program-of.ts';
import type { Overrides } from '../library/views/job.ts';
import { withSecrets } from '../model/secrets.ts';
import { UserError } from '../model/user-error.ts';
import { compareStrategies, type Comparison, type ComparisonRequest } from './compare-strategies.ts';
import { prepareExperiment } from './experiment-set-up.ts';
import { FaultyBuilds } from './faulty-programs.ts';

export interface BuildsRequest extends Omit<ComparisonRequest, 'setUp' | 'programs'> {
  /** Holds the command of one faulty build on each line. */
  buildsFile: string;
  designFile: string | undefined;
  overrides: Overrides;
}

const LEAST_EXPLORING_MS = 60_000;
const HOW_TO_LIST = 'Write the command of one faulty build on each line, such as: java -jar mutant-1.jar';

/** Compares strategies on faulty builds that the researcher made. Nothing is stored. */
export async function compareOnBuilds(request: BuildsRequest): Promise<Comparison> {
  const { buildsFile, designFile, overrides, budgetMs, onProgress } = request;
  const commands = readCommands(buildsFile);
  const designText = designFile === undefined ? '' : readDesignFile(designFile);
  const { design, target, exclude } = checkedDesign(designText, designFile ?? 'design');
  const source = overrides.source ?? (target?.source && pathFrom(dirname(designFile ?? ''), target.source));
  const program = loadProgram(designFile, overrides);
  const { setUp: steps, oracles } = design;
  const settings = withSecrets({ program, setUp: steps, exclude, oracles, coverage: true }, fromEnvironment);

  const programs = new FaultyBuilds(settings, commands);
  onProgress?.('Starting each build');
  await checkEachStarts(programs);
  onProgress?.('Exploring');
  const setUp = await prepareExperiment({
    settings,
    designText,
    designName: designFile,
    source: source && existingFolder(source, 'The source folder'),
    encoding: overrides.encoding ?? target?.encoding,
    exploreMs: Math.max(LEAST_EXPLORING_MS, budgetMs),
  });
  return compareStrategies({ ...request, setUp, programs });
}

function readCommands(file: string): Map<string, string[]> {
  const lines = readText(file, 'the list of builds', 1)
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  const commands = new Map<string, string[]>();
  for (const [index, line] of lines.entries()) {
    if (line === '' || line.startsWith('#')) continue;
    try {
      commands.set(line, split(line));
    } catch {
      throw new UserError(`${file}:${String(index + 1)}: the command has an unclosed quote.`, HOW_TO_LIST);
    }
  }
  if (commands.size === 0) throw new UserError(`${file} names no build.`, HOW_TO_LIST);
  return commands;
}

/** A misspelt command would otherwise come to light only after the first strategy has had all its time. */
async function checkEachStarts(programs: FaultyBuilds): Promise<void> {
  try {
    for (const fault of programs.faults) {
      await programs.run({ steps: [] }, [fault]).catch((error: unknown) => {
        throw error instanceof UserError
          ? new UserError(`${fault}: ${error.message}`, error.remedy, error.output)
          : error;
      });
    }
  } finally {
    await programs.rest();
  }
}
