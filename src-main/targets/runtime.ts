import type { Finding } from '../model/finding.ts';
import type { Target } from './target.ts';

/**
 * Starts and watches a program's process, and knows its code but none of its widgets. So one runtime serves any
 * source of widgets.
 */
export interface Runtime
  extends
    Required<Pick<Target, 'process' | 'sampleHang' | 'addStack' | 'hits' | 'notices' | 'close'>>,
    Pick<Target, 'codeLocations' | 'wasSignalled'> {
  /** What has gone wrong since the last call without being printed. */
  takeFindings?(hangMs: number): Promise<Finding[]>;
}

/** Makes one target of a runtime and of what sees the widgets of its process. */
export function withRuntime(widgets: Target, runtime: Runtime): Target {
  const observeWidgets = widgets.observe.bind(widgets);
  const closeWidgets = widgets.close.bind(widgets);
  const widgetNotices = widgets.notices?.() ?? [];
  return Object.assign(widgets, {
    async observe(hangMs: number) {
      const seen = await observeWidgets(hangMs);
      return { ...seen, findings: [...((await runtime.takeFindings?.(hangMs)) ?? []), ...seen.findings] };
    },
    sampleHang: runtime.sampleHang.bind(runtime),
    addStack: runtime.addStack.bind(runtime),
    hits: runtime.hits.bind(runtime),
    codeLocations: runtime.codeLocations?.bind(runtime),
    wasSignalled: runtime.wasSignalled?.bind(runtime),
    notices: () => [...widgetNotices, ...runtime.notices()],
    close: () => closeWidgets().finally(() => runtime.close()),
  });
}
