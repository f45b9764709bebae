import type { Model } from '../../src-main/model/event.ts';
import type { HandlerMap } from '../../src-main/model/handler.ts';

/** What exploring and mining have found out about a program. */
export interface Explored {
  model: Model;
  handlers: HandlerMap;
}
