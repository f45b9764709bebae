import type { Design } from '../../design/design.ts';
import type { Explorer } from '../../explore/explorer.ts';
import type { EventId } from '../../model/event.ts';
import type { HandlerMap } from '../../model/handler.ts';
import type { ModelBuilder } from '../../model/model-builder.ts';
import type { StrategyMemory } from '../../model/strategy.ts';
import type { TestResult } from '../../model/test.ts';
import type { Tuning } from './tuning.ts';

export interface StrategyContext {
  model: ModelBuilder;
  design: Design;
  isExcluded: (id: EventId) => boolean;
  handlers: HandlerMap;
  seed: number;
  /** How long the run will go on testing. It is a strategy's only clock, and stands still during a pause. */
  timeLeftMs: () => number;
  /** How many tests run at once. */
  capacity: number;
  /** The results of exploring, which show what events cost, what code they reach and which ones fail. */
  explored?: TestResult[];
  /** The one that gave those results, if it has more to do or tests still running. */
  explorer?: Explorer;
  /** Events to test before others, such as those that are new or changed since the last run. */
  first?: EventId[];
  /** The least number of steps in a test of the walk strategies. */
  walkSize?: number;
  /** What `save` gave in an earlier run of the same program. */
  memory?: StrategyMemory;
  /** Go on where `memory` left off. Otherwise only its lessons are kept, and coverage starts from nothing. */
  resume?: boolean;
  tuning?: Partial<Tuning>;
}
