import { expect, it } from 'vitest';
import { ModelRecorder } from '../../../src-main/library/jobs/model-recorder.ts';
import { openLibrary } from './open-library.ts';

it('keeps a complete model when exploring the same build again is stopped half-way', () => {
  const { store, id } = openLibrary();
  function explore(build: string, events: string[], complete: boolean) {
    new ModelRecorder(store, id).hear({ type: 'model', explored: { build, model: { events, complete } } });
    return store.models.get(id).model.events;
  }
  explore('one', ['a', 'b'], true);
  expect(explore('one', ['a'], false)).toEqual(['a', 'b']);
  expect(explore('one', ['a', 'c'], true)).toEqual(['a', 'c']);
  expect(explore('two', ['a'], false)).toEqual(['a']);
});
