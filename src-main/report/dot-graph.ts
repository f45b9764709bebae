import type { EventGraph } from '../model/graphs.ts';
import { plainText } from './plain-text.ts';

/** A graph for Graphviz. The events that a test can start with have a double outline. */
export function dotGraph(name: string, graph: EventGraph): string {
  // Nodes are numbered, so that text from the program appears only in labels.
  const nodes = new Map(graph.events.map((id, index) => [id, `e${index}`]));
  const initial = new Set(graph.initial);
  const lines = [...nodes].flatMap(([id, node]) => {
    const next = graph.follows(id).flatMap((other) => nodes.get(other) ?? []);
    return [
      `${node} [label=${quoted(id)}${initial.has(id) ? ', peripheries=2' : ''}];`,
      ...(next.length > 0 ? [`${node} -> { ${next.join(' ')} };`] : []),
    ];
  });
  return `digraph ${quoted(name)} {\n${['node [shape=box];', ...lines].map((line) => `  ${line}\n`).join('')}}\n`;
}

/** Graphviz reads both backslash escapes and HTML entities in a label. */
function quoted(text: string): string {
  return `"${plainText(text).replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;')}"`;
}
