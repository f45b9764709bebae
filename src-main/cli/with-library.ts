import { Library } from '../library/library.ts';

export async function withLibrary<Result>(
  { store }: { store?: string },
  work: (library: Library) => Result | Promise<Result>,
): Promise<Result> {
  const library = Library.open(store);
  try {
    return await work(library);
  } finally {
    library.close();
  }
}
