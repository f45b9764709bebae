import type { Layout } from '../../../desktop/window-stack.ts';
import type { Widget, Window } from '../../../model/widget.ts';
import { Accessible } from '../../atspi/accessible.ts';
import { answersOf } from '../../atspi/file-dialog.ts';
import type { Registry } from '../../atspi/registry.ts';
import { RemoteObject } from '../../atspi/remote-object.ts';
import { TreePass } from '../../atspi/tree-pass.ts';
import type { Handles } from '../protocol/handles.ts';

/** The AT-SPI roles of an alert, a dialog and a file chooser. */
const DIALOG_ROLES = new Set<number | undefined>([2, 16, 19]);

/** Electron's file dialogs have no default button, so a name is confirmed with the one beside Cancel. */
export function withConfirmButton(window: Window, dialogs: Accessible[], { popups }: Layout): Window {
  const isField = ({ role }: Widget) => role === 'file-name';
  const field = window.children.find(isField);
  const dialog = dialogs.find((each) => each.find(({ handle }) => handle === field?.handle));
  const confirmedBy = dialog && answersOf(dialog).accept?.handle;
  if (confirmedBy === undefined) return window;
  return {
    ...window,
    children: window.children.map((each) =>
      isField(each) ? { ...each, confirmedBy, checked: popups.length > 0 } : each,
    ),
  };
}

/** Electron's message boxes and file dialogs. GTK draws them, and names them only as they become active. */
export class NativeDialogs {
  readonly #handles: Handles;
  readonly #open = new Map<string, RemoteObject>();
  #arrival = Promise.withResolvers<undefined>();

  constructor(registry: Registry, handles: Handles) {
    this.#handles = handles;
    registry.onEvent = ({ member, sender = '', path = '' }) => {
      if (member === 'Activate') void this.#consider(new RemoteObject(registry.connection, [sender, path]));
    };
  }

  /** Resolves once a dialog has opened that the last `read` did not give. */
  get arrival(): Promise<undefined> {
    return this.#arrival.promise;
  }

  /** Those that are open, read afresh: they are small, and seldom there. */
  async read(): Promise<Accessible[]> {
    this.#arrival = Promise.withResolvers();
    const met = new Map<string, Accessible>();
    const adopt = (remote: RemoteObject) => {
      const key = remote.reference.join('');
      const accessible = met.get(key) ?? new Accessible(this.#handles.of(key), remote, 'gtk3');
      met.set(key, accessible);
      return accessible;
    };
    const dialogs = [...this.#open.values()].map(adopt);
    await new TreePass(adopt, { survey: false, moved: true, hasPopups: false }).run(dialogs);
    const shown = dialogs.filter((dialog) => dialog.is('showing'));
    for (const dialog of dialogs)
      if (!shown.includes(dialog)) this.#open.delete(dialog.remote.reference.join(''));
    return shown;
  }

  async #consider(window: RemoteObject): Promise<void> {
    if (!DIALOG_ROLES.has(await window.role())) return;
    this.#open.set(window.reference.join(''), window);
    this.#arrival.resolve(undefined);
  }
}
