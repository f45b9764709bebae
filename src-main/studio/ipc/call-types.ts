import type { contract } from '../contract.ts';
import type { CallDefinition, Topic } from './define-call.ts';

type Contract = typeof contract;

export type CallName = keyof Contract;
export type NameOf<Place extends CallDefinition['runs']> = {
  [Name in CallName]: Contract[Name]['runs'] extends Place ? Name : never;
}[CallName];

export type Input<Name extends CallName> = Contract[Name]['types']['input'];
export type Output<Name extends CallName> = Contract[Name]['types']['output'];
export type Update<Name extends CallName> = Contract[Name]['types']['update'];
export type Control<Name extends CallName> = Contract[Name]['types']['control'];

/** A running call's line to the page. */
export interface CallContext<Outgoing, Incoming> {
  /** Aborted when the tester stops the job or the studio closes. */
  signal: AbortSignal;
  report: (update: Outgoing) => void;
  /** Says that the store has changed before the call is over. */
  wrote: (topics: Topic[]) => void;
  onControl: (listener: (control: Incoming) => void) => void;
}

export type CallHandler<Name extends CallName, Service> = (
  service: Service,
  input: Contract[Name]['types']['parsed'],
  context: CallContext<Update<Name>, Control<Name>>,
) => Output<Name> | Promise<Output<Name>>;

/** The code behind every call that runs in one place. */
export type CallHandlers<Place extends CallDefinition['runs'], Service> = {
  [Name in NameOf<Place>]: CallHandler<Name, Service>;
};
