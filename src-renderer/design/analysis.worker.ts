import { parseDesign } from '../../src-main/design/parse-design.ts';
import { defaultPartitions } from '../../src-main/strategies/partitions/default-partitions.ts';
import { answerPage } from '../lib/answer-page.ts';
import type { Analysis, AnalysisInput } from './analysis.ts';

answerPage(({ text, explored }: AnalysisInput): Analysis[] => {
  const { isExcluded, target, design, diagnostics, readable, exclude, outline } = parseDesign(
    text,
    explored?.model,
  );
  const makesItsOwn = explored && readable && design.partitions.length === 0;
  const defaults = makesItsOwn ? defaultPartitions(explored.model, explored.handlers, isExcluded) : [];
  return [{ target, design, diagnostics, readable, exclude, outline, text, defaults }];
});
