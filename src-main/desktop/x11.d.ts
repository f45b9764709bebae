/** The part of the `x11` package that Rummage uses. It ships no types. */
declare module 'x11' {
  import type { EventEmitter } from 'node:events';

  /** Returning true marks an error as handled. */
  type Reply<T> = (error: Error | null | undefined, reply: T) => boolean;

  export interface Client extends EventEmitter {
    atoms: Record<string, number>;
    ChangeProperty(mode: 0, window: number, name: number, type: number, format: 8, data: string): void;
    ChangeWindowAttributes(window: number, values: { eventMask: number }): void;
    ChangeKeyboardMapping(firstKeycode: number, keysymsPerKeycode: number, keysyms: number[]): void;
    SendClientMessage(to: number, window: number, type: number, format: 32, data: number[], mask?: 0): void;
    GetInputFocus(reply: Reply<{ focus: number }>): void;
    InternAtom(onlyIfExists: boolean, name: string, reply: Reply<number>): void;
    QueryPointer(window: number, reply: Reply<{ keyMask: number }>): void;
    QueryTree(window: number, reply: Reply<{ children: number[] }>): void;
    GetWindowAttributes(
      window: number,
      reply: Reply<{ mapState: number; overrideRedirect: number; klass: number }>,
    ): void;
    GetGeometry(
      window: number,
      reply: Reply<{ xPos: number; yPos: number; width: number; height: number }>,
    ): void;
    TranslateCoordinates(
      from: number,
      to: number,
      x: number,
      y: number,
      reply: Reply<{ destX: number; destY: number }>,
    ): void;
    GetProperty(
      remove: 0,
      window: number,
      name: number,
      type: 0,
      offset: number,
      length: number,
      reply: Reply<{ data: Buffer }>,
    ): void;
    terminate(): void;
  }

  export const eventMask: Record<'PropertyChange' | 'SubstructureNotify', number>;

  export function createClient(
    options: { display: string; shm: false; bufferRequests: { flushOnReply: boolean } },
    connected: (error: Error | undefined, display: { client: Client; screen: [{ root: number }] }) => void,
  ): Client;
}
