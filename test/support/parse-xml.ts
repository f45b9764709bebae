import { SaxesParser } from 'saxes';

/** Attributes and children by name, with a list where a name repeats. Throws unless the XML is well-formed. */
export function parseXml(xml: string) {
  const open = [{}];
  const parser = new SaxesParser();
  parser.on('opentag', ({ attributes }) => open.push({ ...attributes }));
  parser.on('text', (text) => {
    if (text.trim()) open.at(-1)['#text'] = text;
  });
  parser.on('closetag', ({ name }) => {
    const [element, parent] = [open.pop(), open.at(-1)];
    const value = Object.keys(element).join() === '#text' ? element['#text'] : element;
    parent[name] = name in parent ? [parent[name], value].flat() : value;
  });
  parser.write(xml).close();
  return open[0];
}
