/** Offsets into the document's text; `end` is exclusive. */
export interface Range {
  start: number;
  end: number;
}

export interface TextEdit {
  range: Range;
  text: string;
}

/** The edits must not overlap. */
export function applyEdits(text: string, edits: TextEdit[]): string {
  let result = '';
  let from = 0;
  for (const edit of edits.toSorted((a, b) => a.range.start - b.range.start)) {
    result += text.slice(from, edit.range.start) + edit.text;
    from = edit.range.end;
  }
  return result + text.slice(from);
}
