import type { Performance } from '../../kernel/model/action';
import { asTargets } from '../../kernel/model/action';
import type { Effect } from '../../kernel/model/effect';

/** What an effect does to these creatures on one kind of occasion. */
export function setOff(
  { id: effectId, triggers, area }: Effect,
  occasion: string,
  ids: readonly string[],
): Performance[] {
  if (!triggers || area?.idle) return [];
  const reached = area?.sparedIds ? ids.filter((id) => !area.sparedIds?.includes(id)) : ids;
  if (reached.length === 0) return [];
  return triggers.list
    .filter(({ on }) => on === occasion)
    .map(({ action }) => ({
      action,
      origin: triggers.origin,
      targets: asTargets(reached),
      results: { effectId },
    }));
}
