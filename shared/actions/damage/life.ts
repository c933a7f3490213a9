import type { Draft } from '../../kernel/engine/draft';
import { forPlayers, logLine, raiseFact, type Consequence } from '../../kernel/model/consequence';

/**
 * Makes a change and reports whom it dropped or killed. All of the change is made before any fact
 * is told, so a reaction to one death already sees the others.
 */
export function watchingHealth(
  draft: Draft,
  ids: readonly string[],
  change: () => void,
): Consequence[] {
  const { untoldHealth } = draft;
  const before = [...new Set(ids)].map((id) => ({
    id,
    was: untoldHealth.get(id) ?? draft.health(id),
  }));
  for (const id of ids) untoldHealth.delete(id);
  change();
  const lines: Consequence[] = [];
  const facts: Consequence[] = [];
  for (const { id, was } of before) {
    const { state, label } = draft.health(id);
    if (label !== was.label && label !== null) {
      const line = logLine(`${draft.name(id)} is ${label.toLowerCase()}.`, 'danger');
      // A foe's exact state would give away its hit points.
      if (draft.sheet(id).side === 'party') lines.push(forPlayers(line, [id]));
      else
        lines.push(
          state !== 'up' && was.state === 'up'
            ? forPlayers(line, [id], `${draft.name(id)} is down.`)
            : line,
        );
    }
    if (state !== 'up' && was.state === 'up') facts.push(raiseFact({ type: 'dropped', id }));
    if (state === 'dead' && was.state !== 'dead') facts.push(raiseFact({ type: 'died', id }));
  }
  return [...lines, ...facts];
}

/** For a change that is made where no consequence can be returned, such as a timer running out. */
export function notingHealth(draft: Draft, ids: readonly string[], change: () => void): void {
  const before = ids.map((id) => ({ id, was: draft.health(id) }));
  change();
  for (const { id, was } of before) {
    const { state, label } = draft.health(id);
    if ((state !== was.state || label !== was.label) && !draft.untoldHealth.has(id))
      draft.untoldHealth.set(id, was);
  }
}

/** Reports what `notingHealth` has kept back. Of someone in another encounter, it is only said. */
export function tellHealth(draft: Draft): Consequence[] {
  const ids = [...draft.untoldHealth.keys()].filter((id) => draft.state.sheet.has(id));
  const told = watchingHealth(draft, ids, () => draft.untoldHealth.clear());
  return told.filter((each) => each.type !== 'fact' || draft.isPresent(each.fact.id));
}
