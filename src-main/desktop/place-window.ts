import type { Rect } from '../model/geometry.ts';
import type { XConnection } from './x-connection.ts';

/** The window manager obeys a pager, which acts for the user. */
const FROM_PAGER = 2;
const NORTH_WEST_GRAVITY = 1;
const ALL_FOUR_FIELDS = 0xf00;

/** Asks the window manager to give the active window this frame, as far as the program's limits allow. */
export async function placeActiveWindow(connection: XConnection, frame: Rect | 'maximised'): Promise<void> {
  const [window] = await connection.numbers(connection.root, '_NET_ACTIVE_WINDOW');
  if (!window) return;
  const ask = async (request: string, ...data: number[]) => {
    const words = data.map((number) => number >>> 0);
    connection.client.SendClientMessage(connection.root, window, await connection.atom(request), 32, words);
  };
  const bothWays = await Promise.all(
    ['HORZ', 'VERT'].map((way) => connection.atom(`_NET_WM_STATE_MAXIMIZED_${way}`)),
  );
  await ask('_NET_WM_STATE', Number(frame === 'maximised'), ...bothWays, FROM_PAGER);
  if (frame !== 'maximised') {
    const [left = 0, right = 0, top = 0, bottom = 0] = await connection.numbers(window, '_NET_FRAME_EXTENTS');
    const size = [frame.width - left - right, frame.height - top - bottom].map((side) => Math.max(side, 1));
    const flags = NORTH_WEST_GRAVITY | ALL_FOUR_FIELDS | (FROM_PAGER << 12);
    await ask('_NET_MOVERESIZE_WINDOW', flags, frame.x, frame.y, ...size);
  }
  await connection.sync();
}
