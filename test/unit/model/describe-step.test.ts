import { expect, test } from 'vitest';
import { describeStep } from '../../../src-main/model/describe-step.ts';

test.each([
  ['Edit/Paste', 'click', undefined, 'Click Edit › Paste'],
  ['Canvas/click', 'click', '30,40', 'Click Canvas at (30%, 40%)'],
  ['Canvas/drag', 'drag', '1,2 3,4', 'Drag in Canvas from (1%, 2%) to (3%, 4%)'],
  ['Find/Text/type', 'type', 'a\nb', 'Type "a\\nb" into Find › Text'],
  ['Find/Text/type', 'type', 'a\n', 'Type "a" into Find › Text, then press Enter'],
  ['Layers/select', 'select', '#1+#last', 'Select item 1 and, with Ctrl, the last item in Layers'],
  ['Stock/select', 'select', '#1:2 right', 'Select the right end of row 1, column 2 in Stock'],
  ['Stock/edit', 'edit', '#1:2=a=b', 'Edit row 1, column 2 of Stock, enter "a=b" and press Enter'],
  ['Stock/drag item', 'drag-item', '#2 to Shop/Basket', 'Drag item 2 of Stock to Shop › Basket'],
  ['Map/scroll', 'scroll', 'control+up', 'Turn the wheel up over Map, holding Ctrl'],
  ['resize', 'resize', 'narrow', 'Make the main window narrow'],
  ['Find/Text/type', 'type', '', 'Clear Find › Text'],
  ['Layers/select', 'select', '#2', 'Select item 2 in Layers'],
  ['press Ctrl+D', 'key', undefined, 'Press Ctrl+D'],
  ['Editor/key', 'key', 'control+home', 'Press Ctrl+Home in Editor'],
  ['close', 'close', undefined, 'Close the main window'],
])('%s by %s with %j reads as an instruction', (event, gesture, value, expected) => {
  expect(describeStep({ event, gesture, value, label: '' })).toBe(expected);
});
