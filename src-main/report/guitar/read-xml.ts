import { SaxesParser } from 'saxes';
import { Problem } from '../../model/problem.ts';

export const MAX_XML_LENGTH = 50_000_000;
const MAX_DEPTH = 200;
const MAX_ELEMENTS = 2_000_000;
const MAX_PARENTS = 300_000;
const MAX_NAMES = 100;

/** A file's text, with the name by which messages call it. */
export interface XmlFile {
  name: string;
  text: string;
}

/** An event-flow matrix has a million cells, so an element that holds only text is kept as that text. */
export class XmlElement {
  readonly name: string;
  readonly children: XmlElement[] = [];
  readonly texts = new Map<string, string[]>();

  constructor(name: string) {
    this.name = name;
  }

  all(name: string): XmlElement[] {
    return this.children.filter((child) => child.name === name);
  }

  first(name: string): XmlElement | undefined {
    return this.children.find((child) => child.name === name);
  }

  text(name: string): string | undefined {
    return this.texts.get(name)?.[0]?.trim();
  }
}

/** Streams the file, so that one past a limit is refused before it has filled memory. */
export function readXml({ name, text }: XmlFile, rootName: string): XmlElement {
  const refuse = (cause: string): never => {
    throw new Problem(
      `${name} ${cause}`,
      `Give a whole file as GUITAR wrote it, with <${rootName}> at its top.`,
    );
  };
  const limit = (count: number, most: number, what: string) => {
    if (count > most) refuse(`has over ${most.toLocaleString('en-US')} ${what}.`);
  };
  limit(text.length, MAX_XML_LENGTH, 'characters');

  const top = new XmlElement('');
  const open = [top];
  let [content, elements, parents] = ['', 0, 0];
  const countParent = () => limit(++parents, MAX_PARENTS, 'attributes and elements that hold others');
  const parser = new SaxesParser();
  parser.on('error', (error) => refuse(`is not well-formed XML, at ${error.message}`));
  parser.on('doctype', () => refuse('has a document type declaration, which is not read.'));
  parser.on('attribute', countParent);
  parser.on('text', (piece) => (content += piece));
  parser.on('cdata', (piece) => (content += piece));
  parser.on('opentag', (tag) => {
    if (open.length === 1 && tag.name !== rootName) refuse(`starts with <${tag.name}>.`);
    limit(open.length, MAX_DEPTH, 'levels of nesting');
    limit(++elements, MAX_ELEMENTS, 'elements');
    open.push(new XmlElement(tag.name));
    content = '';
  });
  parser.on('closetag', () => {
    const [element = top, parent = top] = [open.pop(), open.at(-1)];
    if (element.children.length + element.texts.size === 0) {
      const texts = parent.texts.get(element.name) ?? [];
      texts.push(content);
      parent.texts.set(element.name, texts);
      limit(parent.texts.size, MAX_NAMES, 'different elements side by side');
      return;
    }
    countParent();
    parent.children.push(element);
  });
  parser.write(text).close();
  return top.first(rootName) ?? new XmlElement(rootName);
}
