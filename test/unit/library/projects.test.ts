import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadProject } from '../../../src-main/library/loaded-project.ts';
import { addRun, COMMAND, failureOf, thrownIn, trackerOf } from '../../support/stored-run.ts';
import { openLibrary } from './open-library.ts';

describe('projects', () => {
  it('duplicates the design but not the bugs, and deletes one without the other', () => {
    const { projects, designs, store, id } = openLibrary();
    trackerOf(store, id).record(failureOf(thrownIn('paste'), 'ab'));
    const copy = projects.duplicate(id);
    expect(projects.list()).toMatchObject([
      { name: 'paint', command: COMMAND, openBugs: 1 },
      { name: 'paint copy', command: COMMAND, openBugs: 0 },
    ]);
    projects.delete(id);
    expect(designs.current(copy.id).text).toContain('paint.jar');
    expect(() => designs.current(id)).toThrow(/no project/);
    expect([store.bugs.of(id), store.runs.of(id)]).toEqual([[], []]);
  });

  it('shows and duplicates the design as the tester last saw it', () => {
    const { projects, designs, id } = openLibrary();
    const draft = 'target: { command: [./sketch], source: lib }\n';
    designs.keepDraft(id, draft);
    expect(projects.get(id)).toMatchObject({ command: ['./sketch'], source: 'lib', designError: undefined });
    expect(designs.current(projects.duplicate(id).id).draft).toBe(draft);
    designs.keepDraft(id, `${draft}exclude: [`);
    expect(projects.get(id).designError).toMatch(/^Line 2: /);
  });

  it('refuses a name that another project has', () => {
    const { projects, folder, id } = openLibrary();
    const copy = projects.duplicate(id);
    expect(() => projects.rename(copy.id, 'paint')).toThrow(/already called/);
    expect(() => projects.create({ name: 'paint', command: COMMAND, folder })).toThrow(/already called/);
    projects.rename(id, 'paint');
    expect(projects.list().map(({ name }) => name)).toEqual(['paint', 'paint copy']);
  });

  it('does not count exploring as a test, and tells the last test’s verdict', () => {
    const { projects, store, id } = openLibrary();
    const explore = () => addRun(store, id, { settings: { strategy: 'explore' } });
    explore();
    expect(projects.get(id).lastTest).toBeUndefined();
    const stopped = addRun(store, id, { state: 'stopped' });
    explore();
    expect(projects.get(id).lastTest).toMatchObject({ id: stopped.id, verdict: { kind: 'inconclusive' } });
  });

  it('does not delete a project that is being tested', () => {
    const { projects, store, id } = openLibrary();
    addRun(store, id, { state: 'running' });
    expect(() => projects.delete(id)).toThrow(/being tested/);
  });

  it('finds a command’s project again however its path is spelled, with the studio’s edits', () => {
    const { projects, designs, folder } = openLibrary();
    writeFileSync(join(folder, 'app.jar'), '');
    const id = projects.ofCommand(['java', '-jar', 'app.jar'], folder);
    designs.save(id, designs.current(id).text + 'exclude: [Help/*]\n');
    expect(projects.ofCommand(['java', '-jar', join(folder, 'app.jar')], '/')).toBe(id);
    expect(designs.current(id).text).toMatch(/^exclude/m);
    expect(projects.get(projects.ofCommand(['java', '-jar', 'app.jar'], '/')).name).toBe('app 2');
  });

  it('exports to another folder a design that still names the same files', () => {
    const { projects, designs, store, folder, id } = openLibrary();
    for (const name of ['src', 'ci']) mkdirSync(join(folder, name));
    writeFileSync(join(folder, 'seed.txt'), 'seed');
    designs.save(
      id,
      'target:\n  command: [./paint]\n  source: src\n  fixtures: { a.txt: { from: seed.txt } }\n',
    );
    projects.export(id, join(folder, 'ci', 'paint.yaml'));
    const [original, imported] = [id, projects.import(join(folder, 'ci', 'paint.yaml')).id].map((each) =>
      loadProject(store, each),
    );
    expect(imported.settings).toEqual(original.settings);
    expect(imported.source).toBe(join(folder, 'src'));
  });

  it('reads a design with a byte-order mark and CRLF as it reads a clean one', () => {
    const { projects, store, folder } = openLibrary();
    const text = 'target:\n  command: [./paint, größe]\n  environment: { A: b }\n';
    const [clean, saved] = [text, '\ufeff' + text.replaceAll('\n', '\r\n')].map((content) => {
      writeFileSync(join(folder, 'paint.yaml'), content);
      return loadProject(store, projects.ofDesignFile(join(folder, 'paint.yaml'))).settings;
    });
    expect(saved).toEqual(clean);
  });
});

describe('designs', () => {
  it('keeps a draft until it is saved, and makes no revision of unchanged text', () => {
    const { designs, id } = openLibrary();
    const first = designs.current(id);
    designs.keepDraft(id, 'exclude: [');
    expect(designs.current(id)).toEqual({ ...first, draft: 'exclude: [' });
    designs.save(id, 'exclude: []');
    designs.save(id, 'exclude: []');
    expect(designs.current(id).draft).toBeUndefined();
    expect(designs.revisions(id).map(({ text }) => text)).toEqual(['exclude: []', first.text]);
  });

  it('makes no revision of a draft that cannot run', () => {
    const { designs, id } = openLibrary();
    designs.keepDraft(id, 'exclude: [');
    expect(() => designs.saveDraft(id)).toThrow(/cannot be used/);
    expect([designs.revisions(id).length, designs.current(id).draft]).toEqual([1, 'exclude: [']);
  });

  it('forgets the model and its pictures for another program, but not for another option', () => {
    const { designs, store, id } = openLibrary();
    const learned = () => [store.models.get(id)?.build, store.models.portrait(id, 'main')];
    store.models.put(id, 'one', { model: { events: [] } });
    store.models.putPortrait(id, 'main', 'AAAA');
    designs.save(id, 'target: { command: [java, -Xmx1g, -jar, paint.jar] }');
    designs.save(id, 'target: [');
    expect(learned()).toEqual(['one', 'AAAA']);
    designs.save(id, 'target: { command: [java, -jar, sketch.jar] }');
    expect(learned()).toEqual([undefined, undefined]);
  });

  it('takes the pace of one worker from the newest run that ran tests', () => {
    const { designs, store, id } = openLibrary();
    expect(designs.pace(id).measured).toBe(false);
    addRun(store, id, { totals: { events: 1000, seconds: 10 } });
    addRun(store, id);
    expect(designs.pace(id)).toEqual({ msPerEvent: 20, measured: true });
  });
});

it('does not overwrite checks that another editor has changed', () => {
  const { checks, designs, folder, id } = openLibrary();
  designs.save(id, 'checks: checks.ts');
  checks.write(id, '', '// mine');
  writeFileSync(join(folder, 'checks.ts'), '// theirs');
  expect(() => checks.write(id, '// mine', '// mine too')).toThrow(/changed outside/);
  expect(checks.read(id).text).toBe('// theirs');
});

it('shows no source file from outside the source folder', () => {
  const { sources, folder, id } = openLibrary();
  for (const name of ['src', 'src-private']) mkdirSync(join(folder, name));
  writeFileSync(join(folder, 'src', 'A.java'), 'class A {}');
  writeFileSync(join(folder, 'src-private', 'B.java'), 'class B {}');
  symlinkSync(join(folder, 'src-private'), join(folder, 'src', 'link'));
  expect(sources.read(id, 'A.java').text).toBe('class A {}');
  for (const file of ['../src-private/B.java', 'link/B.java', join(folder, 'src-private', 'B.java')]) {
    expect(() => sources.read(id, file)).toThrow(/outside the source folder/);
  }
});

it('links the stack of a program whose source is not mined', () => {
  const { bugs, store, folder, id } = openLibrary();
  mkdirSync(join(folder, 'src', 'ui'), { recursive: true });
  writeFileSync(join(folder, 'src', 'ui', 'Sheet.java'), '');
  const bug = trackerOf(store, id).record(failureOf(thrownIn('paste'), 'a'));
  expect(bugs.detail(bug.id).stack[1]).toMatchObject({
    own: true,
    place: { file: 'ui/Sheet.java', line: 10 },
  });
});
