import { UserError } from '../model/user-error.ts';

const REASONS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file stands where a folder is needed',
  EEXIST: 'a file stands where a folder is needed',
};

/** Does work on files. `attempt` ends the sentence "Cannot …" of the `UserError` that a refusal becomes. */
export function onDisk<Result>(attempt: string, remedy: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { syscall, code = '', message } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    throw new UserError(`Cannot ${attempt}: ${REASONS[code] ?? message}.`, remedy);
  }
}

export function writingTo<Result>(path: string, work: () => Result): Result {
  return onDisk(`write to ${path}`, 'Choose a place that you may write to and that has room.', work);
}
