import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { UserError } from '../../../src-main/model/user-error.ts';
import { CallServer } from '../../../src-main/studio/ipc/call-server.ts';
import { Gateway } from '../../../src-main/studio/ipc/gateway.ts';

function gatewayTo(handlers) {
  const heard = [];
  const server = () => new CallServer(handlers, () => undefined);
  const gateway = new Gateway({ host: server(), store: server(), job: server() }, (message) =>
    heard.push(message),
  );
  const call = (name, input) => gateway.receive({ type: 'call', id: 'a', name, input });
  const result = () => vi.waitUntil(() => heard.find(({ type }) => type === 'end')?.result, { interval: 1 });
  return { gateway, heard, call, result };
}

test('hands on only what the schema describes, and says what went stale', async () => {
  const { call, result, heard } = gatewayTo({ 'projects.rename': (_, input) => input });
  call('projects.rename', { projectId: 1, name: ' Paint ', extra: true });
  expect(await result()).toEqual({ value: { projectId: 1, name: 'Paint' } });
  expect(heard[0]).toEqual({ type: 'stale', names: ['projects.list', 'checks.read', 'sources.read'] });
});

test.each([
  ['projects.delete', { projectId: '1' }, 'projectId'],
  ['projects.delete', undefined, 'expected object'],
  ['constructor', undefined, 'no call named constructor'],
])('refuses %s with %j', async (name, input, reason) => {
  const handler = vi.fn();
  const { call, result } = gatewayTo({ [name]: handler });
  call(name, input);
  expect(JSON.stringify(await result())).toContain(reason);
  expect(handler).not.toHaveBeenCalled();
});

test('drops whatever is not a request', async () => {
  const { gateway, heard } = gatewayTo({});
  await fc.assert(
    fc.property(fc.anything(), (message) => gateway.receive(message)),
    { seed: 1 },
  );
  expect(heard).toEqual([]);
});

test('keeps the cause, remedy and output of an error', async () => {
  const { call, result } = gatewayTo({
    'projects.list': () => Promise.reject(new UserError('Cause', 'Remedy', 'Log')),
  });
  call('projects.list', undefined);
  expect(await result()).toEqual({ error: { message: 'Cause', remedy: 'Remedy', output: 'Log' } });
});

test('checks the controls of a job, and stops it when the page goes', async () => {
  const controls = [];
  const { gateway, call, result } = gatewayTo({
    'runs.resume': (_, __, { onControl, signal }) => {
      onControl((control) => controls.push(control));
      return new Promise((resolve) => signal.addEventListener('abort', () => resolve('stopped')));
    },
  });
  call('runs.resume', { runId: 1 });
  for (const control of ['pause', 'dance', 7, 'resume'])
    gateway.receive({ type: 'control', id: 'a', control });
  gateway.stopAll();
  expect(await result()).toEqual({ value: 'stopped' });
  expect(controls).toEqual(['pause', 'resume']);
});
