import { fixture, readLines } from '../versions';

export function manifestPath(version) {
  return fixture(version, 'names.txt');
}

export function manifestOf(version) {
  return readLines(manifestPath(version));
}

export function isUnder(name, parent) {
  return name.startsWith(parent) && /^($|[ .[(])/.test(name.slice(parent.length));
}

/** The names of a format that today's code lacks, and that no later format migrates. */
export function lostNames(version, today, migrated) {
  const kept = new Set(today);
  const excused = Object.keys(migrated).filter((name) => migrated[name] > version);
  return manifestOf(version).filter(
    (name) => !kept.has(name) && !excused.some((parent) => isUnder(name, parent)),
  );
}
