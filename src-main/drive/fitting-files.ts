import { extensionOf, parseChosenFile } from '../model/chosen-file.ts';
import { STOCK_FILES } from '../model/values.ts';
import type { Widget } from '../model/widget.ts';

/** The values that a `choose file` step can have, by where the files come from. */
export interface FilesOnOffer {
  testers: string[];
  stock: string[];
  saved: string[];
}

/** The words by which dialogs ask for a kind of document, and its formats, the richest first. */
const KINDS: [RegExp, string[]][] = [
  [/\b(image|picture|photo|bitmap)/i, ['png', 'jpg', 'gif', 'bmp', 'tif']],
  [/\b(spreadsheet|workbook|excel)/i, ['xlsx', 'ods', 'csv']],
  [/\b(database|sqlite)/i, ['db']],
  [/\b(drawing|vector)/i, ['svg', 'dxf']],
  [/\b(audio|sound|music)/i, ['wav', 'mid']],
  [/\barchive/i, ['zip']],
  [/\btext\b/i, ['txt']],
];
const PREFERRED = KINDS.flatMap(([, formats]) => formats);
const OTHER_NAMES: Partial<Record<string, string>> = {
  jpg: 'jpe?g',
  tif: 'tiff?',
  html: 'html?',
  yaml: 'ya?ml',
  mid: 'midi?',
  md: 'md|markdown',
};
/** Offered to a dialog that gives no hint of what it wants. */
const GUESSES = ['sample.png', 'sample.csv', 'sample.xml', 'sample.db'];
const MOST_FITTING = 6;
const POINTS = { inForce: 4, ofKind: 2, otherFilter: 1 };

/** The files worth choosing in a dialog with this filter and title, the likeliest to open first. */
export function fittingFiles(files: FilesOnOffer, filter: Widget['fileFilter'], title: string): string[] {
  const fitOf = fitter(files.stock, filter, title);
  const rank = (value: string) => PREFERRED.indexOf(formatOf(value)) >>> 0;
  const byFit = (values: string[]) => values.toSorted((one, other) => fitOf(other) - fitOf(one));
  const documents = files.stock.filter((name) => name !== 'empty.txt').sort((a, b) => rank(a) - rank(b));
  const fitting = byFit([...documents, ...files.saved].filter((value) => fitOf(value) > 0)).slice(
    0,
    MOST_FITTING,
  );
  const isAsked = fitting.some((value) => fitOf(value) > POINTS.otherFilter);
  const testers = byFit(files.testers);
  return [
    ...new Set([
      ...testers.filter((name) => !isAsked || fitOf(name) > POINTS.otherFilter),
      ...(isAsked ? fitting : []),
      ...testers,
      ...files.saved,
      ...Object.keys(STOCK_FILES),
      ...(fitting.length > 0 ? fitting : GUESSES.filter((name) => files.stock.includes(name))),
    ]),
  ];
}

function formatOf(value: string): string {
  return extensionOf(parseChosenFile(value).name);
}

function fitter(stock: string[], filter: Widget['fileFilter'], title: string): (value: string) => number {
  const { names: [inForce = '', ...others] = [], passes = [] } = filter ?? {};
  // A filter that lets everything through says nothing.
  const passed = new Set(stock.every((name) => passes.includes(name)) ? [] : passes);
  const kinds = KINDS.filter(([words]) => words.test(`${inForce} ${title}`)).flatMap(
    ([, formats]) => formats,
  );
  return (value) => {
    const format = formatOf(value);
    if (format === '') return 0;
    const word = new RegExp(`\\b(${OTHER_NAMES[format] ?? format})\\b`, 'i');
    return (
      (passed.has(value) || word.test(inForce) ? POINTS.inForce : 0) +
      (kinds.includes(format) ? POINTS.ofKind : 0) +
      (others.some((name) => word.test(name)) ? POINTS.otherFilter : 0)
    );
  };
}
