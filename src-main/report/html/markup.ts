import { plainLines } from '../plain-text.ts';

/** HTML that is safe to put in a page. Only `html` and a page's own constants make it. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Content = Markup | string | number | false | undefined | Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (content === false || content === undefined) return '';
  return plainLines(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template in which every value is text, unless it came from another such template. */
export function html(template: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(String.raw({ raw: template }, ...values.map(sourceOf)));
}
