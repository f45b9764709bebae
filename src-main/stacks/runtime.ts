import type { Finding, Frame, FrameRole } from '../model/finding.ts';

/** What a stack says of the first exception of a chain. */
export interface Thrown {
  message: string;
  errorType: string;
  /** Innermost first. */
  frames: Frame[];
  exhausted?: Finding['exhausted'];
}

/** Helpers that throw on behalf of their caller have much the same names in every language. */
const GUARD =
  /[.:](assert\w*|require\w*|check(State|Argument|NotNull)?|throw\w*|fail|fatal|crash|panic|raise)$/;

/** `roles` tell by the name what each runtime's frames do. */
export function frameFrom(
  { name, place, own }: Pick<Frame, 'name' | 'place' | 'own'>,
  roles: Partial<Record<FrameRole, RegExp>> = {},
): Frame {
  return {
    name,
    place,
    own,
    // Compilers and bundlers number what has no name of its own.
    stableName: name.replace(/\$\$Lambda[^.]*/, '$$$$Lambda').replace(/\$\d+/g, '$'),
    owner: name.replace(/\$.*|\.[^.:]*$/, ''),
    roles: Object.entries({ guard: GUARD, ...roles })
      .filter(([, pattern]) => pattern.test(name))
      .map(([role]) => role as FrameRole),
  };
}

export function framesIn(text: string, frameOf: (line: string) => Frame | undefined): Frame[] {
  return text.split('\n').flatMap((line) => frameOf(line) ?? []);
}

export function typeIn(header: string): string {
  return /^(?:Exception in thread ".*?" |Uncaught (?:\(in promise\) )?)?([^\s:]*)/.exec(header)?.[1] ?? '';
}

/** The last cause in a trace whose causes follow `Caused by:`. */
export function rootOfChain(message: string, stack: string, framesOf: (text: string) => Frame[]): Thrown {
  return stack
    .split(/^Caused by: /m)
    .map((section, index): Thrown => {
      const header = index === 0 ? message : section.split('\n', 1).join('').trimEnd();
      const frames = framesOf(section.split(/^\s+Suppressed: /m)[0] ?? '');
      return { message: header, errorType: typeIn(header), frames };
    })
    .reduce((wrapper, cause) => {
      // A cause is printed without the frames that it shares with its wrapper, which may be all of the program's.
      const shared = cause.frames.some(({ own }) => own)
        ? wrapper.frames.filter(({ own, roles }) => !own && roles.includes('input'))
        : wrapper.frames;
      return { ...cause, frames: [...cause.frames, ...shared] };
    });
}
