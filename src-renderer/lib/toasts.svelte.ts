import { serializeError } from '../../src-main/studio/serialized-error.ts';

export interface Toast {
  tone: 'success' | 'danger';
  title: string;
  text?: string;
  action?: { label: string; run: () => void };
}

const SHOWN_MS = 6000;
const MOST_SHOWN = 3;

class Toasts {
  shown = $state.raw<Toast[]>([]);

  /** Says that something was done, and goes away by itself. */
  say(title: string, action?: Toast['action']): void {
    const toast: Toast = { tone: 'success', title, action };
    this.#show(toast);
    setTimeout(() => {
      this.dismiss(toast);
    }, SHOWN_MS);
  }

  /** Stays until dismissed. */
  warn(title: string, more: Pick<Toast, 'text' | 'action'>): void {
    this.#show({ tone: 'danger', title, ...more });
  }

  fail(error: unknown): void {
    const { message, remedy } = serializeError(error);
    this.warn(message, { text: remedy });
  }

  dismiss(toast: Toast): void {
    this.shown = this.shown.filter((other) => other !== toast);
  }

  #show(toast: Toast): void {
    this.shown = [...this.shown.filter(({ title }) => title !== toast.title), toast].slice(-MOST_SHOWN);
  }
}

export const toasts = new Toasts();
