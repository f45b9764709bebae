import { gestureOf } from './describe-step.ts';
import type { EventId, Step } from './event.ts';
import type { Program } from './program.ts';
import type { SetUpStep, WorkerSettings } from './worker-settings.ts';

/** The parts of a design, a replay file or a worker's settings that can hold a secret. */
export interface SecretBearer {
  program: Pick<Program, 'environment' | 'variables'>;
  setUp: SetUpStep[];
}

const SECRET_WORD =
  /pass(word|wd|phrase|code)|secret|token|credential|(?<![a-z])(pass|pwd?|pin|auth|(api)?key)(?![a-z])/i;
/** These choose a language or a look, which a failure may depend on. */
const SETTING_NAME = /^(LANG|LANGUAGE|TZ|(LC|GTK|GDK|GSK|QT|G)_\w+|NODE_ENV)$/;
const SWITCH = /^(\d{0,2}|true|false|yes|no|on|off)$/i;

export function soundsSecret(name: string): boolean {
  return SECRET_WORD.test(name);
}

/** Any other value of the environment is taken for a secret, since its name need not say that it is one. */
export function isHarmless(name: string, value: string): boolean {
  return SWITCH.test(value) || (SETTING_NAME.test(name) && !soundsSecret(name));
}

/** The variable that stands for a text which the design gives literally, such as `RUMMAGE_LOGIN_PASSWORD`. */
export function variableFor(event: EventId): string {
  const words = event.replace(/\/type$/, '').toUpperCase();
  return [
    'RUMMAGE',
    ...(words
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[A-Z\d]+/g) ?? []),
  ].join('_');
}

/** Gives a variable to each step that types text. Only the running program can tell which field is for a password. */
export function withVariables<Each extends Step & { variable?: string }>(setUp: Each[]): Each[] {
  const uses = new Map<string, number>();
  return setUp.map((step) => {
    if (gestureOf(step.event) !== 'type') return step;
    const name = variableFor(step.event);
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    if (step.variable !== undefined || !step.value) return step;
    return { ...step, variable: use === 1 ? name : `${name}_${use}` };
  });
}

/** What is shown in place of a secret. */
export function placeholder(variable: string): string {
  return `\${${variable}}`;
}

/**
 * The settings as they may be stored or written to a file: each secret gives way to the name of a variable.
 * What set-up steps type stays only for the `plainFields` that a test's result names.
 */
export function withoutSecrets<Settings extends Pick<WorkerSettings, 'program' | 'setUp'>>(
  settings: Settings,
  plainFields: EventId[] = [],
): Settings {
  const { program } = settings;
  const literals = Object.entries(program.environment).filter(([name]) => !program.variables?.[name]);
  const { kept = [], withheld = [] } = Object.groupBy(literals, ([name, value]) =>
    isHarmless(name, value) ? 'kept' : 'withheld',
  );
  const variables = { ...Object.fromEntries(withheld.map(([name]) => [name, name])), ...program.variables };
  const named = withVariables(settings.setUp);
  const setUp = settings.setUp.map((step, index): SetUpStep => {
    const variable = named[index]?.variable;
    if (variable === undefined || step.plain) return step;
    if (step.variable === undefined && plainFields.includes(step.event)) return { ...step, plain: true };
    return { ...step, variable, value: placeholder(variable) };
  });
  return { ...settings, program: { ...program, environment: Object.fromEntries(kept), variables }, setUp };
}

/** The variables that `withSecrets` will ask for. */
export function variablesOf({ program, setUp }: SecretBearer): string[] {
  const ofSteps = setUp.flatMap(({ variable }) => variable ?? []);
  return [...new Set([...Object.values(program.variables ?? {}), ...ofSteps])];
}

/** Gives each variable its value, so that the settings can be run. */
export function withSecrets<Settings extends SecretBearer>(
  settings: Settings,
  valueOf: (variable: string) => string,
): Settings {
  const { program } = settings;
  const taken = Object.entries(program.variables ?? {}).map(([name, from]) => [name, valueOf(from)] as const);
  return {
    ...settings,
    program: { ...program, environment: { ...program.environment, ...Object.fromEntries(taken) } },
    setUp: settings.setUp.map((step) =>
      step.variable === undefined ? step : { ...step, value: valueOf(step.variable) },
    ),
  };
}
