import type { ShownWidget, Snapshot } from '../model/snapshot.ts';

/** One widget's share of the document. */
export interface Content {
  path: string;
  /** Only `text` is free of selection marks, scrolling and order, and so can be compared at once. */
  kind: 'text' | 'rows' | 'picture';
  value: string;
}

export function isDocumentText({ role, editable }: ShownWidget): boolean {
  return role === 'text-area' && editable === true;
}

/** What a window's editors, lists, tables and canvases hold, texts first. Labels, titles and fields are no part of it. */
export function documentIn({ widgets, pixels = {} }: Snapshot, window: string): Content[] {
  const contents = widgets.flatMap((widget): Content[] => {
    const { path, role, value = '', choices = [] } = widget;
    if (widget.window !== window) return [];
    if (isDocumentText(widget)) return [{ path, kind: 'text', value }];
    if (role === 'list' || role === 'table') return [{ path, kind: 'rows', value: choices.join(' | ') }];
    return pixels[path] === undefined ? [] : [{ path, kind: 'picture', value: pixels[path] }];
  });
  return contents.sort((a, b) => Number(b.kind === 'text') - Number(a.kind === 'text'));
}

/** What names the document that a window shows: its title, and the tabs that are in front. */
export function documentName({ windows, widgets }: Snapshot, window: string): string {
  const tabs = widgets.filter((each) => each.window === window && each.role === 'tab' && each.checked);
  return [windows.find(({ id }) => id === window)?.title, ...tabs.map(({ name }) => name)].join();
}

/** Those of the earlier contents that are still there, and now hold something else. */
export function changedSince(earlier: Content[], now: Content[]): Content[] {
  return earlier.filter(({ path, value }) => now.some((each) => each.path === path && each.value !== value));
}
