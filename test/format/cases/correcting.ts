/** A recorded result as it should read today. */
export function corrected(title, result, corrections) {
  return corrections
    .filter(({ cases }) => title.startsWith(cases))
    .reduce((text, { was, now }) => text.replaceAll(was, now), result.join('\n'))
    .split('\n')
    .filter(Boolean);
}
