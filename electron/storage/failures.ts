import { refuse } from '../../shared/kernel/refusal';

export const FOREIGN = 'It is not a Spellclock campaign. Choose a file that ends in .spellclock.';
export const TOO_NEW = 'It was saved by a newer Spellclock. Update the app to open it.';
export const GONE = 'It is not there. If it was moved, open it from its new place.';
export const DAMAGED = 'It is damaged or cut short. Restore a backup from the start screen.';

/** By the start of the code that SQLite, zlib or the system gives. */
const CAUSES: [code: RegExp, message: string][] = [
  [/^SQLITE_NOTADB/, FOREIGN],
  [/^SQLITE_(BUSY|LOCKED)/, 'It is open in another Spellclock. Close it there first.'],
  [
    /^(SQLITE_FULL|ENOSPC|EDQUOT)/,
    'The disk is full, so that was not saved. Free some space and try again.',
  ],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/,
    'The file or its folder is read-only. Use a folder that you can write to.',
  ],
  [/^(SQLITE_CORRUPT|Z_(DATA|BUF)_ERROR)/, DAMAGED],
  [
    /^(SQLITE_IOERR|EIO)/,
    'The disk did not answer, so that was not saved. Check that it is connected and has room.',
  ],
  [/^ENOENT/, GONE],
  [/^EISDIR/, 'It is a folder. Choose a file.'],
  [/^(ENOTDIR|EEXIST)/, 'A file stands where a folder is needed.'],
];

/** Turns the failures of SQLite and of the disk into refusals that a GM can act on. */
export function guarded<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const { code = '', message: words } = error as NodeJS.ErrnoException;
    const [, message] = CAUSES.find(([pattern]) => pattern.test(code)) ?? [];
    if (message) refuse('storage', message);
    if (code.startsWith('SQLITE_')) refuse('storage', `The file could not be used: ${words}.`);
    throw error;
  }
}
