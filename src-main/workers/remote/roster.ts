import { randomUUID } from 'node:crypto';
import { UserError } from '../../model/user-error.ts';
import { answer, CALL_EVERY_MS, presence, RUNS, SAME_VERSION, SILENT_CALLS } from './messages.ts';
import type { Answer, Presence, RollCall } from './messages.ts';
import type { Notify, Post } from './post.ts';
import { RemoteMachine } from './remote-machine.ts';
import type { RemoteWorker } from './remote-worker.ts';
import type { SlotPool } from '../slot-pool.ts';

interface Member {
  listed: RemoteWorker;
  /** Absent unless it is working. */
  machine?: RemoteMachine;
  silentCalls: number;
}

/** Calls for workers on behalf of one run, and keeps a pool's seats in step with those that reply. */
export class Roster {
  readonly #post: Post;
  readonly #pool: SlotPool;
  readonly #call: RollCall;
  readonly #notify: Notify;
  readonly #members = new Map<string, Member>();
  #timer: NodeJS.Timeout | undefined;
  #ticket = 0;

  constructor(post: Post, pool: SlotPool, call: Omit<RollCall, 'run'>, notify: Notify) {
    this.#post = post;
    this.#pool = pool;
    this.#call = { run: randomUUID(), ...call };
    this.#notify = notify;
  }

  get workers(): RemoteWorker[] {
    return Array.from(this.#members.values(), ({ listed }) => ({ ...listed }));
  }

  async open(): Promise<void> {
    const { run } = this.#call;
    this.#post.receive(run, answer, (letter) => this.#hearAnswer(letter));
    await this.#post.listen(run, presence, (reply) => this.#hearPresence(reply));
    this.#timer = setInterval(() => this.#callTheRoll(), CALL_EVERY_MS);
    this.#callTheRoll();
  }

  close(): void {
    clearInterval(this.#timer);
    this.#post.call(RUNS, { ...this.#call, over: true });
  }

  /** Silence is counted in calls, not by the clock, so that a run that was itself held up blames nobody. */
  #callTheRoll(): void {
    for (const [id, member] of this.#members) {
      if (member.machine && ++member.silentCalls > SILENT_CALLS) this.#dismiss(id, member, 'left');
    }
    this.#post.call(RUNS, this.#call);
  }

  #hearPresence({ machine: id, name, build, seats, working }: Presence): void {
    const member = this.#members.get(id) ?? {
      listed: { name, seats, tests: 0, state: 'left' },
      silentCalls: 0,
    };
    this.#members.set(id, member);
    member.silentCalls = 0;
    if (seats === 0) {
      if (member.machine) this.#dismiss(id, member, 'left');
    } else if (member.listed.state !== 'left') {
      member.machine?.hearWorking(working);
    } else if (build === this.#call.build) {
      this.#admit(id, member, seats);
    } else {
      member.listed.state = 'refused';
      this.#notify(
        `The worker ${name} was refused: its program is another build. Give it the same files, command, ` +
          `environment and fixtures. ${SAME_VERSION}`,
      );
    }
  }

  #admit(id: string, member: Member, seats: number): void {
    member.machine = new RemoteMachine(
      seats,
      (order) => this.#post.send(id, order),
      () => ++this.#ticket,
    );
    Object.assign(member.listed, { state: 'working', seats });
    for (const seat of member.machine.seats) this.#pool.add(seat);
  }

  #dismiss(id: string, member: Member, state: RemoteWorker['state']): void {
    for (const seat of member.machine?.seats ?? []) this.#pool.remove(seat);
    member.machine?.dismiss();
    member.machine = undefined;
    member.listed.state = state;
    void this.#post.forget(id);
  }

  #hearAnswer({ machine: id, ticket, outcome }: Answer): void {
    const member = this.#members.get(id);
    if (!member?.machine?.awaits(ticket)) return;
    if ('result' in outcome) {
      member.listed.tests++;
      member.machine.hearResult(ticket, outcome.result);
      return;
    }
    // One broken machine must not end the run while there are others.
    this.#dismiss(id, member, 'failed');
    const cause = `The worker ${member.listed.name} could not run a test. ${outcome.cause}`;
    if (this.#pool.capacity > 0) this.#notify(`${cause} The run goes on without it.`);
    else this.#pool.close(new UserError(cause, outcome.remedy, outcome.output));
  }
}
