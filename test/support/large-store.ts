import { randomBytes } from 'node:crypto';
import { Store } from '../../db/store.ts';
import { starterDesign } from '../../src-main/design/starter-design.ts';
import { MAIN_WINDOW, type GuiEvent } from '../../src-main/model/event.ts';
import { NO_HANDLERS } from '../../src-main/model/handler.ts';
import { Random } from '../../src-main/model/random.ts';
import { addRun, COMMAND, failureOf, thrownIn, trackerOf } from './stored-run.ts';

const PICTURE_BYTES = 30_000;

function menuItem(number: number): GuiEvent {
  const menu = `Menu ${Math.floor(number / 20)}`;
  const label = `Command ${number}`;
  return {
    ...{
      id: `${menu}/${label}`,
      label,
      gesture: 'click',
      role: 'menu-item',
      window: MAIN_WINDOW,
      kind: 'system',
    },
    ...{ reach: [{ event: menu }], performed: true, startsEnabled: true, quits: false },
    ...{ reveals: [], enables: [], changes: [] },
  };
}

/** Makes a store of one project and one run, with made-up events, ten-step tests and bugs. */
export function makeLargeStore(file: string, { events = 2000, tests = 200_000, bugs = 50 } = {}) {
  const store = new Store(file);
  const random = new Random(1);
  const projectId = store.projects.add({ name: 'Large', folder: '/' });
  store.projects.revise(projectId, starterDesign({ command: COMMAND }));
  const windows = [{ id: MAIN_WINDOW, title: 'Large', modal: false, width: 800, height: 600 }];
  const model = {
    windows,
    events: Array.from({ length: events }, (_, number) => menuItem(number)),
    complete: true,
  };
  store.models.put(projectId, 'build', { model, handlers: NO_HANDLERS, sourceFiles: [] });
  const totals = {
    tests,
    events: tests * 20,
    seconds: tests / 5,
    failedTests: bugs,
    infeasibleSteps: 0,
    bugs,
  };
  const runId = addRun(store, projectId, { totals }).id;

  store.transaction(() => {
    for (let number = 0; number < tests; number++) {
      const steps = Array.from({ length: 10 }, () => ({ event: random.pick(model.events).id }));
      store.tests.add(runId, {
        origin: 'arrays',
        steps,
        infeasible: [],
        ended: 'completed',
        inputs: 20,
        ms: 200,
      });
    }
    const tracker = trackerOf(store, projectId, runId);
    for (let number = 0; number < bugs; number++) {
      const failure = failureOf(thrownIn(`command${number}`), 'abcd');
      for (const step of failure.result.performed)
        Object.assign(step, { frame: randomBytes(PICTURE_BYTES).toString('base64') });
      tracker.record(failure);
    }
  });
  store.close();
  return { projectId, runId };
}
