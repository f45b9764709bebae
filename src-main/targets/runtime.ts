import type { Target } from './target.ts';

/**
 * Starts and watches a program's process, and knows its code but none of its widgets. So one runtime serves any
 * source of widgets.
 */
export type Runtime = Required<
  Pick<Target, 'process' | 'sampleHang' | 'addStack' | 'hits' | 'notices' | 'close'>
>;

/** Makes one target of a runtime and of what sees the widgets of its process. */
export function withRuntime(widgets: Target, runtime: Runtime): Target {
  const closeWidgets = widgets.close.bind(widgets);
  return Object.assign(widgets, {
    sampleHang: runtime.sampleHang.bind(runtime),
    addStack: runtime.addStack.bind(runtime),
    hits: runtime.hits.bind(runtime),
    notices: runtime.notices.bind(runtime),
    close: () => closeWidgets().finally(() => runtime.close()),
  });
}
