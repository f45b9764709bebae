import { once } from 'node:events';
import type { Library } from '../../library/library.ts';
import type { CallHandler } from '../ipc/call-types.ts';

/** Passes the tester's input to the program until they stop, or it fails or quits. */
export const record: CallHandler<'recordings.record', Library> = async (library, { projectId }, context) => {
  const stopped = once(context.signal, 'abort');
  const revision = library.designs.saveDraft(projectId);
  const session = await library.live.open(projectId, {
    onFrame: (picture, area) => context.report({ type: 'frame', picture, area }),
    onStep: ({ event, value, label, gesture, reaching }) =>
      context.report({ type: 'step', step: { event, value, label, gesture, reaching } }),
    onUnrecorded: (what) => context.report({ type: 'unrecorded', what }),
  });
  const over = Promise.withResolvers<undefined>();
  let waiting = 0;
  context.onControl((input) => {
    if (input === 'look') {
      session
        .look()
        .then(
          ({ shown }) => context.report({ type: 'widgets', widgets: shown?.snapshot.widgets ?? [] }),
          over.reject,
        );
      return;
    }
    // The pointer moves faster than a busy program takes it in, and a later input says where it is.
    if (input.kind === 'move' && waiting > 0) return;
    waiting++;
    session.input(input).then(({ ended, findings }) => {
      waiting--;
      // What the program survives at every start must not keep the tester from recording.
      if (ended === 'completed' && findings.every(({ after }) => after < 0)) return;
      context.report({ type: 'ended', findings });
      over.resolve(undefined);
    }, over.reject);
  });
  context.report({ type: 'ready', revisionId: revision.id });
  try {
    await Promise.race([stopped, over.promise]);
  } finally {
    await session.close();
  }
};
