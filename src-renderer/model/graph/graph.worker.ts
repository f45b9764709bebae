import { flowGraph, interactionGraph } from '../../../src-main/model/graphs.ts';
import { contextAutomaton } from '../../../src-main/strategies/context-automaton.ts';
import { answerPage } from '../../lib/answer-page.ts';
import { ModelIndex } from '../model-index.ts';
import { groupEvents } from './group-events.ts';
import { groupStates } from './group-states.ts';
import type { GraphInput, Group } from './grouped-graph.ts';

answerPage(({ kind, model, handlers }: GraphInput): Group[][] => {
  const index = new ModelIndex(model);
  if (kind === 'automaton') return [groupStates(contextAutomaton(model, handlers), index)];
  return [groupEvents(kind === 'flow' ? flowGraph(model) : interactionGraph(model), index)];
});
