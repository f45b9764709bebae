import { looseName } from '../../model/event-pattern.ts';
import { MAIN_WINDOW, type WindowDescription } from '../../model/event.ts';
import type { Rect } from '../../model/geometry.ts';
import { readXml, type XmlElement, type XmlFile } from './read-xml.ts';

export interface GuitarWidget {
  /** Its Java class. */
  type: string;
  /** Empty when it has no words of its own. */
  label: string;
  window: string;
  /** The menus, or the toolbar, that hold it. */
  scope: string[];
  place: 'menu' | 'toolbar' | 'window';
  enabled: boolean;
  bounds: Rect;
}

export interface GuitarStructure {
  windows: WindowDescription[];
  /** By GUITAR's widget id. */
  widgets: Map<string, GuitarWidget>;
}

type Properties = Partial<Record<string, string>>;

/** Reads a `.GUI` file. */
export function readStructure(file: XmlFile): GuitarStructure {
  const widgets = new Map<string, GuitarWidget>();
  const guis = readXml(file, 'GUIStructure').all('GUI');
  const described = guis.map((gui) => propertiesOf(gui.first('Window')));
  const main = Math.max(
    0,
    described.findIndex(({ Rootwindow }) => Rootwindow === 'true'),
  );
  const windows = described.map(({ Title: title = '', Modal, width, height }, index) => {
    const id = index === main ? MAIN_WINDOW : tidy(title) || `Window ${index + 1}`;
    collect(
      guis[index]?.first('Container'),
      { window: id, scope: index === main ? [] : [id], place: 'window' },
      widgets,
    );
    return { id, title, modal: Modal === 'true', width: Number(width) || 0, height: Number(height) || 0 };
  });
  return { windows, widgets };
}

function collect(
  element: XmlElement | undefined,
  home: Pick<GuitarWidget, 'window' | 'scope' | 'place'>,
  widgets: GuitarStructure['widgets'],
): void {
  const properties = propertiesOf(element);
  const { ID, Class: type = '', enabled, X, Y, width, height } = properties;
  const label = labelOf(properties);
  const bounds = {
    x: Number(X) || 0,
    y: Number(Y) || 0,
    width: Number(width) || 0,
    height: Number(height) || 0,
  };
  if (ID !== undefined) widgets.set(ID, { ...home, type, label, enabled: enabled !== 'false', bounds });

  let inner = home;
  if (/(MenuBar|PopupMenu)$/.test(type)) inner = { ...home, place: 'menu' };
  else if (/ToolBar$/.test(type)) inner = { ...home, place: 'toolbar', scope: [...home.scope, 'Toolbar'] };
  else if (home.place === 'menu' && label !== '') inner = { ...home, scope: [...home.scope, label] };
  for (const child of element?.first('Contents')?.children ?? []) collect(child, inner, widgets);
}

function propertiesOf(element: XmlElement | undefined): Properties {
  const properties = element?.first('Attributes')?.all('Property') ?? [];
  return Object.fromEntries(
    properties.map((property) => [property.text('Name') ?? '', property.text('Value')]),
  );
}

/** GUITAR titles a nameless widget by its position. */
function labelOf({ Title = '', toolTipText = '', Icon = '' }: Properties): string {
  const icon = Icon.replace(/^.*\/|\.\w+$/g, '');
  return [Title.replace(/^Pos\(.*\)$/, ''), toolTipText, icon].map(tidy).find((label) => label !== '') ?? '';
}

function tidy(label: string): string {
  return looseName(label.replace(/\s+/g, ' '));
}
