import { Variant } from 'dbus-native';
import type { Rect } from '../../model/geometry.ts';
import type { BusConnection, Reference } from './bus-connection.ts';
import { STATE } from './protocol.ts';
import type { Dialect } from './protocol.ts';

const ATSPI = 'org.a11y.atspi';
const PROPERTIES = 'org.freedesktop.DBus.Properties';
const LABELLED_BY = 2;
const LONGEST_LABEL = 200;
/** In the second word of the states. Qt calls a field editable even when it is this. */
const READ_ONLY = 1 << 11;
/** GTK 3 puts what is not drawn at the lowest possible coordinate. */
const FAR_OFF_SCREEN = -1_000_000;

/** An accessible object in the program. Every answer is empty once the object or the program has gone. */
export class RemoteObject {
  readonly reference: Reference;
  readonly #bus: BusConnection;

  constructor(bus: BusConnection, reference: Reference) {
    this.#bus = bus;
    this.reference = reference;
  }

  role(): Promise<number | undefined> {
    return this.#call('Accessible.GetRole');
  }

  async states(): Promise<number> {
    const [low = 0, high = 0] = (await this.#call<number[]>('Accessible.GetState')) ?? [];
    return high & READ_ONLY ? low & ~STATE.editable : low;
  }

  async text(
    property: 'Accessible.Name' | 'Accessible.Description' | 'Application.ToolkitName',
  ): Promise<string> {
    return (await this.#get<string>(property)) ?? '';
  }

  async number(
    property: `Table.${'NRows' | 'NColumns'}` | `Value.${'Current' | 'Maximum'}Value`,
  ): Promise<number | undefined> {
    return this.#get(property);
  }

  async setValue(value: number): Promise<void> {
    await this.#bus.call(
      this.reference,
      `${PROPERTIES}.Set`,
      'ssv',
      `${ATSPI}.Value`,
      'CurrentValue',
      new Variant('d', value),
    );
  }

  async children(): Promise<RemoteObject[]> {
    return ((await this.#call<Reference[]>('Accessible.GetChildren')) ?? []).flatMap(
      (child) => this.#object(child) ?? [],
    );
  }

  async cell(row: number, column: number): Promise<RemoteObject | undefined> {
    return this.#object(await this.#call<Reference>('Table.GetAccessibleAt', 'ii', row, column));
  }

  async columnHeader(column: number): Promise<RemoteObject | undefined> {
    return this.#object(await this.#call<Reference>('Table.GetColumnHeader', 'i', column));
  }

  async selectedRow(): Promise<number | undefined> {
    return (await this.#call<number[]>('Table.GetSelectedRows'))?.[0];
  }

  /** The words of the label that the program has tied to it. */
  async label(): Promise<string> {
    const relations = await this.#call<[number, Reference[]][]>('Accessible.GetRelationSet');
    const label = this.#object(relations?.find(([relation]) => relation === LABELLED_BY)?.[1][0]);
    return (await label?.words()) ?? '';
  }

  /** For a label. From version 4.14, GTK leaves nameless one that only names its parent. */
  async words(): Promise<string> {
    return (await this.text('Accessible.Name')) || ((await this.content(LONGEST_LABEL)) ?? '');
  }

  async offers(part: 'Table'): Promise<boolean> {
    return (await this.#call<string[]>('Accessible.GetInterfaces'))?.includes(`${ATSPI}.${part}`) ?? false;
  }

  async hasAction(name: string): Promise<boolean> {
    return (await this.#call<string[][]>('Action.GetActions'))?.some(([each]) => each === name) ?? false;
  }

  async placeholder(): Promise<string> {
    return (await this.#call<Record<string, string>>('Accessible.GetAttributes'))?.['placeholder-text'] ?? '';
  }

  async content(maxLength: number): Promise<string | undefined> {
    // GTK 4 gives nothing for a range that runs past the end.
    const length = await this.#get<number>('Text.CharacterCount');
    return length === 0 ? '' : this.#call('Text.GetText', 'ii', 0, Math.min(length ?? -1, maxLength));
  }

  /** In characters. */
  async selectedRange(): Promise<number[]> {
    if (!(await this.#call<number>('Text.GetNSelections'))) return [];
    return ((await this.#bus.callForAll(this.reference, `${ATSPI}.Text.GetSelection`, 'i', [0])) ??
      []) as number[];
  }

  /** On the screen; but GTK 4 does not know where its windows are, so there within the window. */
  async extents(dialect: Dialect): Promise<Rect | undefined> {
    const extents = await this.#call<number[]>('Component.GetExtents', 'u', dialect === 'gtk4' ? 1 : 0);
    const [x = 0, y = 0, width = 0, height = 0] = extents ?? [];
    return width > 0 && height > 0 && x > FAR_OFF_SCREEN ? { x, y, width, height } : undefined;
  }

  #object(reference: Reference | undefined): RemoteObject | undefined {
    return reference && !reference[1].endsWith('/null') ? new RemoteObject(this.#bus, reference) : undefined;
  }

  #call<T>(method: string, signature?: string, ...body: unknown[]): Promise<T | undefined> {
    return this.#bus.call(this.reference, `${ATSPI}.${method}`, signature, ...body);
  }

  #get<T>(property: string): Promise<T | undefined> {
    return this.#bus.call(
      this.reference,
      `${PROPERTIES}.Get`,
      'ss',
      ...`${ATSPI}.${property}`.split(/\.(?=\w+$)/),
    );
  }
}
