import type { Commands, HookSettings } from './protocol/messages.ts';

/** Counts are reset each time they are taken, so what is taken after a step is that step's. */
const COUNT_CALLS: Commands = [
  ['Profiler.enable'],
  ['Profiler.startPreciseCoverage', { callCount: true, detailed: true }],
];
const FRAMES = [{ type: 'iframe' }];

export function openingCommands(coverage: boolean): HookSettings['opening'] {
  const scripts: Commands = [['Debugger.enable'], ...(coverage ? COUNT_CALLS : [])];
  return {
    main: [...scripts, ['Debugger.setSkipAllPauses', { skip: true }]],
    page: [
      ['Runtime.enable'],
      ...scripts,
      [
        'Target.setAutoAttach',
        { autoAttach: true, waitForDebuggerOnStart: false, flatten: true, filter: FRAMES },
      ],
    ],
  };
}
