import { expect, test } from 'vitest';
import { flowGraph } from '../../../src-main/model/graphs.ts';
import { NO_HANDLERS } from '../../../src-main/model/handler.ts';
import { contextAutomaton } from '../../../src-main/strategies/context-automaton.ts';
import { groupEvents } from '../../../src-renderer/model/graph/group-events.ts';
import { groupStates } from '../../../src-renderer/model/graph/group-states.ts';
import { firstUnfolded, layOut } from '../../../src-renderer/model/graph/lay-out.ts';
import { ModelIndex } from '../../../src-renderer/model/model-index.ts';
import { editorModel, eventNamed, modelOf } from '../design/editor-model.ts';

const count = (length: number) => Array.from({ length }, (_, index) => index);

test('a thousand events first show as one node for each menu, and every event is in one group', () => {
  const model = modelOf(
    count(10).flatMap((menu) => [
      eventNamed(`M${menu}`),
      ...count(10).flatMap((sub) => {
        const reach = [{ event: `M${menu}` }, { event: `M${menu}/S${sub}` }];
        const items = count(10).map((item) => eventNamed(`M${menu}/S${sub}/I${item}`, { reach }));
        return [eventNamed(`M${menu}/S${sub}`, { kind: 'menu', role: 'menu' }), ...items];
      }),
    ]),
  );
  const groups = groupEvents(flowGraph(model), new ModelIndex(model));
  expect(groups.flatMap(({ events }) => events).sort()).toEqual(model.events.map(({ id }) => id).sort());
  expect(groups.at(-1)).toMatchObject({ title: 'S9', next: [0] });

  const unfolded = firstUnfolded(groups);
  const { nodes } = layOut(groups, (at) => unfolded.has(at));
  expect(nodes.map(({ folded }) => folded)).toEqual([0, ...count(10).fill(10)]);
});

test("an automaton's states merge where events have the same context", () => {
  const context = [
    { event: 'Edit/Copy', through: 'field' as const, field: 'clipboard', file: 'A.java', line: 1 },
  ];
  const handlers = {
    ...NO_HANDLERS,
    handlers: ['Edit/Paste', 'File/Save'].map((id) => ({ events: [id], context })),
  };
  const groups = groupStates(contextAutomaton(editorModel, handlers), new ModelIndex(editorModel));

  const [before, other] = groups.filter(({ kind }) => kind === 'context');
  expect([before?.events, other]).toEqual([['Edit/Copy'], undefined]);
  expect(before?.next.map((at) => groups[at])).toMatchObject([
    { events: ['File/Save', 'Edit/Paste'], next: [0] },
  ]);
});
