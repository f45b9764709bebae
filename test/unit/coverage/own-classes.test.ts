import { expect, test } from 'vitest';
import { ownClasses } from '../../../src-main/targets/swing/coverage/own-classes.ts';

const roots = [
  {
    isFolder: false,
    mainClass: 'com/acme/Main',
    classes: ['com/acme/Main', 'util/Text', 'com/google/gson/Gson'],
  },
  { isFolder: false, mainClass: '', classes: ['com/acme/core/Engine', 'net/other/Chart'] },
  { isFolder: true, mainClass: '', classes: ['Plugin'] },
];

test('without source, libraries in and beside the main jar are left out', () => {
  expect(ownClasses(roots)).toEqual(['com/acme/Main', 'util/Text', 'com/acme/core/Engine', 'Plugin']);
});

test('with source, its packages decide', () => {
  expect(ownClasses(roots, ['com/acme/Main.java', 'net/other/Chart.java'])).toEqual([
    'com/acme/Main',
    'net/other/Chart',
  ]);
});

test("another program's source is ignored", () => {
  expect(ownClasses(roots, ['else/Where.java'])).toEqual(ownClasses(roots));
});
