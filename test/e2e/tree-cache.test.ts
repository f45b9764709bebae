// Signals keep the copy of the accessibility tree up to date. It must equal what a first reading gives.
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { openDesktop } from '../../src-main/desktop/open-desktop.ts';
import { Driver } from '../../src-main/drive/driver.ts';
import { DEFAULT_ORACLES } from '../../src-main/model/finding.ts';
import { programFrom } from '../../src-main/model/program.ts';
import { AtspiTarget } from '../../src-main/targets/atspi/atspi-target.ts';
import { openBridge } from '../../src-main/targets/atspi/open-bridge.ts';
import { tempFolder } from '../support/temp-folder.ts';

vi.mock('../../src-main/targets/atspi/open-bridge.ts', { spy: true });

const PROGRAMS = {
  'mate-calc': [
    'Mode/Advanced',
    'Text/type=12',
    'Factorial',
    'Mode/Programming',
    'Mode/Financial',
    'View/History',
  ],
  mousepad: ['Text/type=one', 'File/New', 'Search/Find', 'View/Toolbar', 'Search/Find and Replace'],
  featherpad: ['Text/type=one', 'File/New', 'File/Side-Pane'],
};

const desktop = await openDesktop({ visible: false });
afterAll(() => desktop.close());

const outlines = ({ windows }) => windows.map((window) => [window.title, ...outline(window)]);

function outline(parent, depth = 0): string[] {
  return parent.children.flatMap((widget) => {
    const { role, enabled, checked, editable, value, bounds } = widget;
    // A field keeps the label that it was first seen with, and Qt tells of a closed menu only as it opens.
    const name = role === 'button' || role === 'tab' || role === 'menu' ? widget.name : undefined;
    const line =
      ' '.repeat(depth) + JSON.stringify({ role, name, enabled, checked, editable, value, bounds });
    return [line, ...(role === 'menu' ? [] : outline(widget, depth + 1))];
  });
}

async function readAfresh(program) {
  const bridge = await vi.mocked(openBridge).mock.results.at(-1)?.value;
  const { onEvent } = bridge.registry;
  const fresh = new AtspiTarget({ ...bridge, program, desktop });
  bridge.registry.onEvent = onEvent;
  return (await fresh.observe(DEFAULT_ORACLES.hangMs)).screen;
}

test.each(Object.entries(PROGRAMS))(
  'the cached tree of %s equals a full read after each step',
  async (name, steps) => {
    const program = { ...programFrom([name], tempFolder()), toolkit: 'atspi' };
    const driver = new Driver({ program, setUp: [], oracles: DEFAULT_ORACLES, coverage: false }, desktop);
    onTestFinished(() => driver.close());
    const run = await driver.begin({});
    for (const [event, value] of steps.map((step) => step.split('='))) {
      await run.perform({ event, value });
      expect(run.report().outcomes, event).toEqual(['done']);
      // The program may still change between the two readings, but a stale copy stays stale.
      await vi.waitFor(
        async () => {
          await run.observer.look();
          const full = await readAfresh(run.observer.target.process);
          expect(outlines(run.observer.view.screen), event).toEqual(outlines(full));
        },
        { timeout: 15_000, interval: 500 },
      );
    }
  },
);
