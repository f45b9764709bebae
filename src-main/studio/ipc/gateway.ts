import { z } from 'zod';
import { UserError } from '../../model/user-error.ts';
import { contract } from '../contract.ts';
import { serializeError } from '../serialized-error.ts';
import type { CallName } from './call-types.ts';
import type { CallDefinition, Topic } from './define-call.ts';
import type { BackendMessage, PageMessage, CallRequest } from './messages.ts';

/** Somewhere that calls run. */
export interface Runner {
  send(request: CallRequest): void;
  listen(hear: (message: BackendMessage) => void): void;
}

type Runners = Record<CallDefinition['runs'], Runner>;

const names = Object.keys(contract) as CallName[];
const definitions: Record<CallName, CallDefinition> = contract;
const id = z.string().max(64);
const envelope = z.discriminatedUnion('type', [
  z.object({ type: z.literal('call'), id, name: z.string(), input: z.unknown().optional() }),
  z.object({ type: z.literal('control'), id, control: z.unknown() }),
  z.object({ type: z.literal('stop'), id }),
]);

/** Checks every request from the page against the contract, and routes it to where it runs. */
export class Gateway {
  readonly #open = new Map<string, { definition: CallDefinition; runner: Runner }>();
  readonly #runners: Runners;
  readonly #toPage: (message: PageMessage) => void;

  constructor(runners: Runners, toPage: (message: PageMessage) => void) {
    this.#runners = runners;
    this.#toPage = toPage;
    for (const runner of Object.values(runners)) runner.listen(this.#hear);
  }

  receive(message: unknown): void {
    const { data: request } = envelope.safeParse(message);
    if (!request) return;
    const open = this.#open.get(request.id);
    if (request.type === 'call') {
      if (!open) this.#start(request.id, request.name, request.input);
    } else if (request.type === 'stop') {
      open?.runner.send(request);
    } else {
      const control = open?.definition.control.safeParse(request.control);
      if (control?.success) open?.runner.send({ ...request, control: control.data });
    }
  }

  /** Has the page ask again for whatever reads these topics. */
  announce(topics: Topic[]): void {
    const stale = names.filter((name) => definitions[name].reads.some((topic) => topics.includes(topic)));
    if (stale.length > 0) this.#toPage({ type: 'stale', names: stale });
  }

  /** For when the page that was watching them has gone. */
  stopAll(): void {
    for (const [id, { runner }] of this.#open) runner.send({ type: 'stop', id });
  }

  #start(id: string, asked: string, input: unknown): void {
    try {
      const name = names.find((known) => known === asked);
      if (!name) throw new Error(`The studio has no call named ${asked}.`);
      const definition = definitions[name];
      const parsed = definition.input.safeParse(input);
      if (!parsed.success) throw new UserError('That input is not valid.', z.prettifyError(parsed.error));
      const runner = this.#runners[definition.runs];
      this.#open.set(id, { definition, runner });
      runner.send({ type: 'call', id, name, input: parsed.data });
    } catch (error) {
      this.#toPage({ type: 'end', id, result: { error: serializeError(error) } });
    }
  }

  readonly #hear = (message: BackendMessage): void => {
    if (message.type === 'wrote') {
      this.announce(message.topics);
      return;
    }
    if (message.type === 'end') {
      this.announce(this.#open.get(message.id)?.definition.writes ?? []);
      this.#open.delete(message.id);
    }
    this.#toPage(message);
  };
}
