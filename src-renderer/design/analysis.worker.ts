import { parseDesign } from '../../src-main/design/parse-design.ts';
import { defaultPartitions } from '../../src-main/strategies/default-partitions.ts';
import { answerPage } from '../lib/answer-page.ts';
import type { Analysis, AnalysisInput } from './analysis.ts';

answerPage(({ text, explored }: AnalysisInput): Analysis[] => {
  const { isExcluded, ...parsed } = parseDesign(text, explored?.model);
  const makesItsOwn = explored && parsed.readable && parsed.design.partitions.length === 0;
  const defaults = makesItsOwn ? defaultPartitions(explored.model, explored.handlers, isExcluded) : [];
  return [{ ...parsed, text, defaults }];
});
