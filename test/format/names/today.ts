import { caseFiles } from '../cases/files';
import { replay } from '../cases/replay';
import { VERSIONS } from '../versions';
import { counterAndMarkNames } from './counters-and-marks';
import { declaredNames } from './declared';
import { exportNames } from './exports';
import { compileRules } from './program';
import { newQuestionNames } from './questions';

/** The stored names that only the compiler can list. */
export function sourceNames(edit) {
  return counterAndMarkNames(compileRules(edit));
}

/** Questions are put together in play, so theirs are the names that replaying the cases writes. */
function askedNames() {
  const names = [];
  for (const stem of VERSIONS.flatMap(caseFiles)) {
    try {
      replay(stem, (before, after) => names.push(...newQuestionNames(before, after)));
    } catch {
      // The test of the cases reports this. Failing here would hide the lost name that caused it.
    }
  }
  return names;
}

/** Every name that today's code can store, sorted. */
export function todaysNames() {
  return [
    ...new Set([...declaredNames(), ...sourceNames(), ...askedNames(), ...exportNames()]),
  ].sort();
}
