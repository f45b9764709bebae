const CLASSES_NAMED = 5;

/** `causes` are by the name of each class that JaCoCo could not instrument. */
export function unmeasuredNotices(causes: Map<string, string>): string[] {
  const named = [...causes]
    .slice(0, CLASSES_NAMED)
    .map(([name, cause]) => `The coverage of the class ${name} cannot be measured. JaCoCo says: ${cause}`);
  return causes.size > CLASSES_NAMED ? [...named, 'There are more classes that cannot be measured.'] : named;
}
