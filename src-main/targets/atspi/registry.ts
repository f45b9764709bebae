import { Variant } from 'dbus-native';
import type { Message } from 'dbus-native';
import { BUS_ITSELF, BusConnection } from './bus-connection.ts';
import type { Reference, Reply } from './bus-connection.ts';
import type { PrivateBus } from './private-bus.ts';

const REGISTRY = 'org.a11y.atspi.Registry';
/** Toolkits send only the events that someone has registered for. */
const EVENTS = ['Object:', 'Window:'];

/**
 * Stands in for the desktop's accessibility registry. That saves two processes at every start, and
 * tells Rummage at once when an application joins.
 */
export class Registry {
  readonly connection: BusConnection;
  /** The root object of each application, by its name on the bus. */
  readonly applications = new Map<string, Reference>();
  onEvent: (signal: Message) => void = () => undefined;
  readonly #address: string;
  #ownName = '';

  private constructor({ socket, address }: PrivateBus) {
    this.#address = address;
    this.connection = new BusConnection(socket, {
      onCall: (call) => this.#answer(call),
      onSignal: (signal) => {
        const [name, , newOwner] = signal.body ?? [];
        if (signal.member !== 'NameOwnerChanged') this.onEvent(signal);
        else if (newOwner === '') this.applications.delete(name as string);
      },
    });
  }

  static async join(bus: PrivateBus): Promise<Registry> {
    const registry = new Registry(bus);
    const call = (method: string, signature?: string, ...body: unknown[]) =>
      registry.connection.call<string>(BUS_ITSELF, `org.freedesktop.DBus.${method}`, signature, ...body);
    registry.#ownName = (await call('Hello')) ?? '';
    await Promise.all([
      ...[REGISTRY, 'org.a11y.Bus'].map((name) => call('RequestName', 'su', name, 0)),
      ...['Object', 'Window'].map((kind) =>
        call('AddMatch', 's', `interface='org.a11y.atspi.Event.${kind}'`),
      ),
      call('AddMatch', 's', "member='NameOwnerChanged'"),
    ]);
    return registry;
  }

  #answer({ member, sender = '', body = [] }: Message): Reply | undefined {
    const reply = (signature: string, value: unknown) => ({ signature, body: [value] });
    switch (member) {
      case 'GetAddress':
        return reply('s', this.#address);
      case 'Get':
        return ['IsEnabled', 'ScreenReaderEnabled'].includes(body[1] as string)
          ? reply('v', new Variant('b', body[1] === 'IsEnabled'))
          : undefined;
      case 'Embed':
        this.applications.set(sender, [sender, (body[0] as Reference)[1]]);
        return reply('(so)', [this.#ownName, '/org/a11y/atspi/accessible/root']);
      case 'GetRegisteredEvents':
        return reply(
          'a(ss)',
          EVENTS.map((event) => [this.#ownName, event]),
        );
      case 'GetKeystrokeListeners':
        return reply('a(souua(iisi)u(bbb))', []);
      case 'GetDeviceEventListeners':
        return reply('a(sou)', []);
      case 'NotifyListenersSync':
        return reply('b', false);
      default:
        return undefined;
    }
  }
}
