import type { Finding, Frame } from '../model/finding.ts';

/** What tells one bug from another. */
export interface Cause {
  /** Survives changed lines, messages, numbering of anonymous code, and the route to the fault. */
  signature: string;
  /** Tells apart causes with one signature, such as two lines of a method. It holds for one build only. */
  site: string;
}

/** With fewer looks at a frozen thread, the frames that they share may be chance. */
const ENOUGH_SAMPLES = 5;
/** What follows this in a site is only for finding the place again in another build. */
const ASIDE = '|';

/** A message without what changes from one occurrence to the next. */
export function wordingOf(message: string): string {
  return message
    .replace(/(?<![\w.])(\/[^\s/:'"]+)+\//g, '')
    .replace(/\b0x[\da-f]+|\b\d+([.:]\d+)*/gi, '#')
    .replace(/\s+/g, ' ')
    .trim();
}

function withoutQuotes(message: string): string {
  return message.replace(/"[^"]*"|(?<!\w)'[^']*'|“[^”]*”|‘[^’]*’/g, '…');
}

/** The top of an overflowed stack is wherever it ran out, so only the frames that go round count. */
function cycleIn(frames: Frame[]): string[] {
  const deep = frames.slice(frames.length >> 2);
  const rounds = [...Map.groupBy(deep, ({ stableName }) => stableName)].filter(
    ([, calls]) => calls.length > 1,
  );
  const own = rounds.filter(([, calls]) => calls[0]?.own);
  return (own.length > 0 ? own : rounds).map(([name]) => name).sort();
}

/** The program's calls from the outside in, starting with the first that does more than pass the event on. */
function workIn(frames: Frame[]): Frame[] {
  const own = frames.filter((frame) => frame.own).reverse();
  const first = own.findIndex(({ roles }) => !roles.includes('glue'));
  return first < 0 ? own.slice(-1) : own.slice(first);
}

function culpritIn(frames: Frame[]): Frame | undefined {
  return frames.find(({ own, roles }) => own && !roles.includes('guard')) ?? frames.find(({ own }) => own);
}

function thrownCause(
  { kind, errorType = '', frames = [], exhausted }: Finding,
  stepSite: string,
): Cause | undefined {
  const [innermost] = frames;
  if (!innermost) return undefined;
  const cause = (names: string[], site = ''): Cause => ({
    signature: `${kind} ${errorType} in ${names.join(' < ')}`,
    site,
  });

  const cycle = exhausted === 'stack' ? cycleIn(frames) : [];
  if (cycle.length > 0) return cause(cycle.slice(0, 4));
  // Any allocation may be the one that fails.
  if (exhausted === 'memory')
    return cause(
      workIn(frames)
        .slice(0, 1)
        .map(({ stableName }) => stableName),
    );

  const culprit = culpritIn(frames);
  const suspect = culprit ?? frames.find(({ roles }) => !roles.includes('basic')) ?? innermost;
  if (kind === 'exit' && suspect.roles.includes('nameless')) {
    // All that a crash has to go by in a stripped binary, or in a line of lambdas, is what it called.
    const callee = frames[frames.indexOf(suspect) - 1];
    const names = [...(callee ? [callee.stableName] : []), suspect.stableName];
    return cause(names, `${suspect.name} ${suspect.place};${ASIDE}${stepSite}`);
  }
  // A toolkit that the program has left in a bad state trips over it in one method after another.
  if (!culprit) return cause([suspect.owner]);
  // A build without line numbers still numbers its anonymous classes.
  return cause([culprit.stableName], `${culprit.name} ${culprit.place};`);
}

function frozenCause({ frames = [], samples = 1 }: Finding, stepSite = ''): Cause | undefined {
  const work = workIn(frames);
  const [entry = frames.at(-1)] = work;
  if (!entry) return undefined;
  const path = samples < ENOUGH_SAMPLES ? work.slice(0, 1) : work;
  const calls = path.map(({ name }) => `${name};`).join('');
  return {
    signature: `hang in ${entry.stableName}`,
    site: entry.roles.includes('nameless') ? calls + stepSite : calls,
  };
}

/** Whether a finding says nothing of where it happened, so that only the step before it can. */
export function isPlaceless(finding: Finding): boolean {
  return finding.kind === 'hang' ? !frozenCause(finding) : finding.kind === 'exit' && finding.stack === '';
}

/** `performed` are the steps that led to the finding. */
export function causeOf(finding: Finding, performed: readonly { label: string }[] = []): Cause {
  const { kind, origin, message, stack, difference, property = '', violation } = finding;
  if (difference) return { signature: `state ${difference.property} of ${difference.widget}`, site: '' };
  if (violation) return { signature: `property ${property} ${violation.subject}`.trim(), site: '' };
  // A label, unlike an id, is usually shared by a menu item and its toolbar button.
  const label = performed.at(-1)?.label.replace(/(\.\.\.|…)$/, '');
  const stepSite = `after ${label?.toLowerCase() ?? ''};`;
  if (isPlaceless(finding)) return { signature: kind === 'hang' ? kind : `exit ${message}`, site: stepSite };
  // The stack of these is the text from where the tester's pattern matched.
  if (origin === 'log' || origin === 'dialog') {
    return { signature: `${origin} ${wordingOf(withoutQuotes(stack))}`, site: '' };
  }
  // A critical says what went wrong, and its stack says who asked for it.
  if (origin === 'critical') {
    const culprit = culpritOf(finding);
    return { signature: `${kind} ${wordingOf(message)}`, site: culprit ? `${culprit.name};` : '' };
  }
  return (
    (kind === 'hang' ? frozenCause(finding, label && stepSite) : thrownCause(finding, stepSite)) ?? {
      signature: `${kind} ${wordingOf(kind === 'exit' ? message : withoutQuotes(message))}`,
      site: '',
    }
  );
}

/** Where in the program's code to look first. */
export function culpritOf({ kind, frames = [] }: Finding): Frame | undefined {
  return kind === 'hang' ? workIn(frames)[0] : culpritIn(frames);
}

/** Whether its frames show that it came while an input was being handled, and so from its own step. */
export function cameDuringInput({ frames = [] }: Finding): boolean {
  return frames.some(({ roles }) => roles.includes('input'));
}

export function signatureOf(finding: Finding): string {
  return causeOf(finding).signature;
}

/** Within one build. One site may go on where the other stops: a loop, and a call that it spends its time in. */
export function sameCause(a: Cause, b: Cause): boolean {
  const [[one = ''], [other = '']] = [a.site.split(ASIDE), b.site.split(ASIDE)];
  return a.signature === b.signature && (one.startsWith(other) || other.startsWith(one));
}

/** The step that a site names, where its code has no name that another build would know it by. */
export function stepOf({ site }: Cause): string | undefined {
  return /(?<=^|[;|])after .*;$/.exec(site)?.[0];
}
