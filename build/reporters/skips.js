/**
 * How many tests a run skipped, and why.
 * @param {(string | undefined)[]} reasons One for each skipped test.
 */
export function skipReport(reasons) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const reason of reasons) {
    const words = reason || 'No reason is given';
    counts.set(words, (counts.get(words) ?? 0) + 1);
  }
  const heading = `Skipped ${reasons.length} ${reasons.length === 1 ? 'test' : 'tests'}`;
  const lines = [...counts].map(([reason, count]) => `  ${count} × ${reason}`);
  return [heading + (lines.length > 0 ? ':' : '.'), ...lines].join('\n');
}
