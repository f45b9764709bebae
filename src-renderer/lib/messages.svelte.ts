import { serializeError } from '../../src-main/studio/serialized-error.ts';

export interface Message {
  title: string;
  text?: string;
  action?: { label: string; run: () => void };
}

const CONFIRMED_MS = 6000;
const MOST_WARNINGS = 2;

/** What the studio tells the tester outside any screen. Each kind has a place of its own, and covers nothing. */
class Messages {
  confirmation = $state.raw<Message>();
  warnings = $state.raw<Message[]>([]);

  /** Says that something was done, and goes away by itself. */
  say(title: string, action?: Message['action']): void {
    const message = { title, action };
    this.confirmation = message;
    setTimeout(() => this.dismiss(message), CONFIRMED_MS);
  }

  /** Stays until dismissed. */
  warn(title: string, more: Omit<Message, 'title'>): void {
    const others = this.warnings.filter((other) => other.title !== title);
    this.warnings = [...others, { title, ...more }].slice(-MOST_WARNINGS);
  }

  fail(error: unknown): void {
    const { message, remedy } = serializeError(error);
    this.warn(message, { text: remedy });
  }

  dismiss(message: Message): void {
    if (this.confirmation === message) this.confirmation = undefined;
    this.warnings = this.warnings.filter((other) => other !== message);
  }

  follow(message: Message): void {
    this.dismiss(message);
    message.action?.run();
  }
}

export const messages = new Messages();
