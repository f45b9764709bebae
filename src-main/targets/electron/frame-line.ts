import type { Protocol } from 'devtools-protocol';

/** A call as V8 prints it in a stack. */
export function frameLine({
  functionName,
  url,
  lineNumber,
  columnNumber = 0,
}: Pick<Protocol.Runtime.CallFrame, 'functionName' | 'url' | 'lineNumber'> & {
  columnNumber?: number;
}): string {
  const place = `${url}:${lineNumber + 1}:${columnNumber + 1}`;
  return `    at ${functionName ? `${functionName} (${place})` : place}`;
}
