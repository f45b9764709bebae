/** What a `choose file` step names. A file that the program saved in another test travels within the step. */
export interface ChosenFile {
  name: string;
  /** Its bytes, deflated and in base64. */
  packed?: string;
}

const SAVED = /^(saved-[\w.-]+) data:([\w+/=]+)$/;

export function parseChosenFile(value: string): ChosenFile {
  const [, name = value, packed] = SAVED.exec(value) ?? [];
  return { name, packed };
}

export function chosenFileValue({ name, packed }: Required<ChosenFile>): string {
  return `${name} data:${packed}`;
}

/** In lower case and without the dot; empty if there is none. */
export function extensionOf(name: string): string {
  return /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
}
