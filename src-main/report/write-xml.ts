import { html } from './html/markup.ts';

type Value = string | number;

/** A key that starts with `@` is an attribute, `#text` is the text, and any other names child elements. */
type Content = Value | object | Content[];

const escaped = (value: Value) => html`${value}`.source;

function elementsOf(name: string, content: Content, indent: string): string {
  if (Array.isArray(content)) return content.map((each: Content) => elementsOf(name, each, indent)).join('');
  let [attributes, inside, children] = ['', '', ''];
  const entries =
    typeof content === 'object'
      ? Object.entries(content as Record<string, Content>)
      : [['#text', content] as const];
  for (const [key, value] of entries) {
    if (key.startsWith('@')) attributes += ` ${key.slice(1)}="${escaped(value as Value)}"`;
    else if (key === '#text') inside = escaped(value as Value);
    else children += elementsOf(key, value, `${indent}  `);
  }
  if (children) inside += `\n${children}${indent}`;
  return `${indent}<${name}${attributes}${inside ? `>${inside}</${name}>` : '/>'}\n`;
}

/** A document in which every value stays text. */
export function writeXml(root: string, content: Content): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${elementsOf(root, content, '')}`;
}
