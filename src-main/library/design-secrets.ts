import { basename, resolve } from 'node:path';
import { skimDesign } from '../design/parse-design.ts';
import { keeperOf, maskLiterals, replaceLiterals } from '../design/secret-literals.ts';
import { readDesignFile } from '../files/read-file.ts';
import { UserError } from '../model/user-error.ts';

/** A design file's text as the store may keep it: its secrets stay in the file. */
export function maskedDesign(text: string, file: string): string {
  return maskLiterals(text, skimDesign(text).secretLiterals, basename(file));
}

/** The secrets that a design's text holds, by the variables that stand for them. */
export function secretsInDesign(text: string): Map<string, string> {
  const literals = skimDesign(text).secretLiterals.filter((literal) => keeperOf(literal) === undefined);
  return new Map(literals.map(({ variable, node }) => [variable, node.text]));
}

/** Undoes `maskedDesign`, from the file in the project's `folder` as it is now. */
export function unmaskedDesign(text: string, folder: string): string {
  const files = new Map<string, Map<string, string>>();
  return replaceLiterals(text, skimDesign(text).secretLiterals, (literal) => {
    const keeper = keeperOf(literal);
    if (keeper === undefined) return undefined;
    const file = resolve(folder, keeper);
    if (!files.has(file)) files.set(file, secretsInDesign(readDesignFile(file)));
    const value = files.get(file)?.get(literal.variable) ?? process.env[literal.variable];
    if (value !== undefined) return value;
    throw new UserError(
      `The store keeps no secrets, and ${file} no longer has the value of ${literal.variable}.`,
      `Put it back, set ${literal.variable} in your environment, or start a new run from the file.`,
    );
  });
}

/** The value of a variable that a design refers to. */
export function fromEnvironment(variable: string): string {
  const value = process.env[variable];
  if (value !== undefined) return value;
  throw new UserError(
    `The design takes a value from the variable ${variable}, which is not set.`,
    `Set it before you start Rummage, as in: export ${variable}=…`,
  );
}
