import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Redactor } from '../../../src-main/drive/redactor.ts';
import { describeStep } from '../../../src-main/model/describe-step.ts';
import { programFrom } from '../../../src-main/model/program.ts';
import { variablesOf, withoutSecrets, withSecrets } from '../../../src-main/model/secrets.ts';

const USER = { event: 'Login/User/type', value: 'alice' };
const CODE = { event: 'Login/Code/type', value: 'admin' };

function settingsWith(environment, setUp = []) {
  return { program: { ...programFrom(['shop'], '/'), environment }, setUp };
}

describe('stored settings', () => {
  const settings = settingsWith({ LANG: 'de_DE.UTF-8', DEBUG: '1', DB: 'x' }, [
    USER,
    CODE,
    { event: 'Login/OK' },
  ]);

  test('keep harmless values and plain fields, and can still be followed', () => {
    const stored = withoutSecrets(settings, [USER.event]);
    expect(stored.program.environment).toEqual({ LANG: 'de_DE.UTF-8', DEBUG: '1' });
    expect(stored.setUp.map(describeStep)).toEqual([
      'Type "alice" into Login › User',
      'Type the secret RUMMAGE_LOGIN_CODE into Login › Code',
      'Click Login › OK',
    ]);
    expect(withoutSecrets(stored)).toEqual(stored);
  });

  test('hold no text of a field that is not known to be plain, and can be completed again', () => {
    const texts = fc.array(fc.uuid(), { maxLength: 4 });
    const holds = (values, typed) => {
      const environment = Object.fromEntries(values.map((value, index) => [`V${index}`, value]));
      const stored = withoutSecrets(
        settingsWith(
          environment,
          typed.map((value) => ({ ...CODE, value })),
        ),
      );
      const secrets = [...values, ...typed];
      expect(secrets.filter((secret) => JSON.stringify(stored).includes(secret))).toEqual([]);
      const whole = withSecrets(stored, (name) => secrets[variablesOf(stored).indexOf(name)]);
      expect([whole.program.environment, whole.setUp.map(({ value }) => value)]).toEqual([
        environment,
        typed,
      ]);
    };
    fc.assert(fc.property(texts, texts, holds), { seed: 1 });
  });
});

describe('redaction', () => {
  const environment = {
    ...{ LANG: 'de_DE.UTF-8', DEBUG: '1', MODE: 'production', ROOT: '/opt/shop', MAIN: 'shop.Main' },
    ...{ API_TOKEN: 'letmein', DB: 'postgres://shop:p4ss-w0rd@db/shop', NOTE: 'a "quoted" k3y' },
  };
  const redact = (message) => new Redactor(settingsWith(environment, [CODE])).redact({ message }).message;

  test.each([
    ['Bearer letmein.', 'Bearer ${API_TOKEN}.'],
    ['cannot open postgres://shop:p4ss-w0rd@db/shop', 'cannot open ${DB}'],
    ['wrong password p4ss-w0rd', 'wrong password ${DB}'],
    ['{"note":"a \\"quoted\\" k3y"}', '{"note":"${NOTE}"}'],
    ['"admin" is wrong', '"${RUMMAGE_LOGIN_CODE}" is wrong'],
  ])('hides the secret in %s', (text, shown) => {
    expect(redact(text)).toBe(shown);
  });

  test.each([
    '1 of de_DE.UTF-8 in production',
    'at shop.Main.run(/opt/shop/admin/x)',
    'shop.admin.Users administers',
  ])('leaves %s alone', (text) => {
    expect(redact(text)).toBe(text);
  });

  test('gives an event that is named after a secret an id that leads back to it', () => {
    const redactor = new Redactor(settingsWith({ SERVICE: 'tk-5f1c9e77b2' }, [CODE]));
    const steps = [{ event: 'Call tk-5f1c9e77b2' }, { event: 'admin' }];
    expect(redactor.redact(steps)).toEqual([{ event: 'Call ${SERVICE}' }, { event: 'admin' }]);
    expect(redactor.restore(redactor.redact(steps))).toEqual(steps);
  });

  test.each([
    [{ value: 'admin' }, true],
    [{ value: '•••••' }, false],
    [{ value: 'admin', mayBePassword: true }, false],
    [undefined, false],
  ])('takes the field %j for plain: %s', (field, isPlain) => {
    const redactor = new Redactor(settingsWith({}, [CODE]));
    redactor.noteTyped(CODE, field);
    expect([redactor.plainFields.has(CODE.event), redactor.redact({ log: 'admin' }).log === 'admin']).toEqual(
      [isPlain, isPlain],
    );
  });
});
