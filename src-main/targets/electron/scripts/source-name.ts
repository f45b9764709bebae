import { unescape } from 'node:querystring';

/** A script's URL or path as its author would name it: from the program's folder, where it lies in that. */
export function sourceName(address: string, roots: string[]): string {
  const url = URL.parse(address);
  const path = url ? unescape(url.pathname) : address;
  if (url && url.protocol !== 'file:') return path.replace(/^(\.?\/)+/, '') || address;
  const root = roots.find((folder) => path.startsWith(`${folder}/`));
  return root === undefined ? path : path.slice(root.length + 1);
}

export function isOwnSource(name: string): boolean {
  return name !== '' && !/node_modules\/|default_app\.asar|^webpack\/|^@vite\/|^electron\/js2c/.test(name);
}
