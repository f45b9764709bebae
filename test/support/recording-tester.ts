import { onTestFinished } from 'vitest';
import { packageRoot } from '../../src-main/installation.ts';
import { DEFAULT_ORACLES } from '../../src-main/model/finding.ts';
import { programFrom } from '../../src-main/model/program.ts';
import { LiveSession } from '../../src-main/workers/local/live-session.ts';

/** Plays a tester at the recorder. The places of widgets come from the first result of an ordinary worker. */
export async function recordingTester(command, toolkit, { sightings, windows }) {
  const written = [];
  const framed = Promise.withResolvers();
  const program = { ...programFrom(command, `${packageRoot}/samples`), toolkit };
  const session = await LiveSession.open(
    { program, setUp: [], oracles: DEFAULT_ORACLES, coverage: false },
    {
      onStep: ({ event, value, reaching }) => reaching || written.push([event, value]),
      onUnrecorded: (what) => written.push(what),
      onFrame: (_frame, used) => used?.width === windows[0].width && framed.resolve(used),
    },
  );
  let closing;
  const close = () => (closing ??= session.close());
  onTestFinished(close);
  const origin = await framed.promise;
  const send = (input) => session.input(input);

  return {
    send,
    /** So many pixels from the corner of an event's widget. */
    at(event, across, down) {
      const { x, y } = sightings.find(({ id }) => id === event).bounds;
      return { x: origin.x + x + across, y: origin.y + y + down };
    },
    /** Like the studio, it does not wait for one input before sending the next. */
    click(point, { times = 1, ...how } = {}) {
      const kinds = Array(times).fill(['down', 'up']).flat();
      return Promise.all(kinds.map((kind) => send({ kind, button: 'left', ...how, ...point })));
    },
    async drag(from, to) {
      await send({ kind: 'down', button: 'left', ...from });
      for (const share of [0.3, 0.6, 0.9, 1]) {
        const [x, y] = ['x', 'y'].map((axis) => Math.round(from[axis] + share * (to[axis] - from[axis])));
        await send({ kind: 'move', x, y });
        await session.linger(0);
      }
      await send({ kind: 'up', button: 'left', ...to });
    },
    /** Gives each step as its event and value, and what could not be written down as a phrase. */
    finish: () => close().then(() => written),
  };
}
