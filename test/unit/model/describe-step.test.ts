import { expect, test } from 'vitest';
import { describeStep } from '../../../src-main/model/describe-step.ts';

test.each([
  ['Edit/Paste', 'click', undefined, 'Click Edit › Paste'],
  ['Canvas/click', 'click', '30,40', 'Click Canvas at (30%, 40%)'],
  ['Canvas/drag', 'drag', '1,2 3,4', 'Drag in Canvas from (1%, 2%) to (3%, 4%)'],
  ['Find/Text/type', 'type', 'a\n', 'Type "a\\n" into Find › Text'],
  ['Find/Text/type', 'type', '', 'Clear Find › Text'],
  ['Layers/select', 'select', '#2', 'Select item 2 in Layers'],
  ['press Ctrl+D', 'key', undefined, 'Press Ctrl+D'],
  ['Editor/key', 'key', 'control+home', 'Press Ctrl+Home in Editor'],
  ['close', 'close', undefined, 'Close the main window'],
])('%s by %s with %j reads as an instruction', (event, gesture, value, expected) => {
  expect(describeStep({ event, gesture, value, label: '' })).toBe(expected);
});
