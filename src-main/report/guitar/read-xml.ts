import { SaxesParser } from 'saxes';
import { UserError } from '../../model/user-error.ts';

export const MAX_XML_LENGTH = 50_000_000;
const MAX_DEPTH = 200;
const MAX_ELEMENTS = 2_000_000;
/** Attributes, elements that hold others, and lists of texts: what takes an object to keep. */
const MAX_PARTS = 500_000;
/** The parser joins a text from a piece for each entity and line, at many times its size. */
const MAX_RUN = 500_000;
const SLICE_LENGTH = 65_536;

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
    throw new UserError(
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
  let [content, elements, parts, lastTagAt] = ['', 0, 0, 0];
  const countPart = () => limit(++parts, MAX_PARTS, 'parts');
  const parser = new SaxesParser();
  parser.on('error', (error) => refuse(`is not well-formed XML, at ${error.message}`));
  parser.on('doctype', () => refuse('has a document type declaration, which is not read.'));
  parser.on('attribute', countPart);
  parser.on('text', (piece) => (content += piece));
  parser.on('cdata', (piece) => (content += piece));
  parser.on('opentag', (tag) => {
    if (open.length === 1 && tag.name !== rootName) refuse(`starts with <${tag.name}>.`);
    limit(open.length, MAX_DEPTH, 'levels of nesting');
    limit(++elements, MAX_ELEMENTS, 'elements');
    open.push(new XmlElement(tag.name));
    [content, lastTagAt] = ['', parser.position];
  });
  parser.on('closetag', () => {
    const [element = top, parent = top] = [open.pop(), open.at(-1)];
    if (element.children.length + element.texts.size === 0) {
      const texts = parent.texts.get(element.name) ?? [];
      // Normalising also makes one string of the pieces.
      if (texts.push(content.normalize()) === 1) countPart();
      parent.texts.set(element.name, texts);
      return;
    }
    countPart();
    parent.children.push(element);
  });
  for (let start = 0; start < text.length; start += SLICE_LENGTH) {
    limit(start - lastTagAt, MAX_RUN, 'characters between two elements');
    parser.write(text.slice(start, start + SLICE_LENGTH));
  }
  parser.close();
  return top.first(rootName) ?? new XmlElement(rootName);
}
