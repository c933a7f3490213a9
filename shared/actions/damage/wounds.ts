import type { Draft } from '../../kernel/engine/draft';
import type { HarmKind, Vitals } from '../../kernel/model/combatant';
import { raiseFact, REVIVING, type Consequence, type Harm } from '../../kernel/model/consequence';
import { counted } from '../../kernel/text';
import { watchingHealth } from './life';

/** Changes the vitals and returns the words for it. */
type Apply = (draft: Draft, id: string, amount: number) => string;

function wounded(vitals: Vitals, amount: number): Vitals {
  const absorbed = Math.min(vitals.temporary, amount);
  return { ...vitals, temporary: vitals.temporary - absorbed, hp: vitals.hp - (amount - absorbed) };
}

/** Temporary points do not add up: the larger grant stands. */
export function grantTemporary(
  draft: Draft,
  id: string,
  amount: number,
  effectId: string | null,
): string {
  const { temporary } = draft.vitals(id);
  if (temporary >= amount) return `keeps ${counted(temporary, 'temporary hit point')}`;
  draft.patch('vitals', id, { temporary: amount, temporaryFrom: effectId });
  return `gains ${counted(amount, 'temporary hit point')}`;
}

const APPLY: Record<HarmKind, Apply> = {
  damage(draft, id, amount) {
    draft.put('vitals', id, wounded(draft.vitals(id), amount));
    return amount === 0 ? 'is struck for no damage' : `takes ${amount} damage`;
  },
  nonlethal(draft, id, amount) {
    const limit = draft.ruleset.nonlethalLimit(draft, id);
    if (limit === null) return 'is immune to nonlethal damage';
    const vitals = draft.vitals(id);
    const bruising = Math.min(amount, Math.max(0, limit - vitals.nonlethal));
    draft.put('vitals', id, {
      ...wounded(vitals, amount - bruising),
      nonlethal: vitals.nonlethal + bruising,
    });
    return `takes ${bruising} nonlethal${bruising < amount ? ` and ${amount - bruising} lethal` : ''} damage`;
  },
  healing(draft, id, amount) {
    const { hp, nonlethal } = draft.vitals(id);
    const healed = Math.max(0, Math.min(amount, draft.sheet(id).maxHp - hp));
    const eased = Math.min(amount, nonlethal);
    draft.patch('vitals', id, { spared: 0, hp: hp + healed, nonlethal: nonlethal - eased });
    return `regains ${counted(healed, 'hit point')}${eased > 0 ? ` and sheds ${eased} nonlethal` : ''}`;
  },
  temporary: (draft, id, amount) => grantTemporary(draft, id, amount, null),
};

function isInVain(draft: Draft, { kind, traits }: Harm, id: string): boolean {
  return kind === 'healing' && draft.health(id).state === 'dead' && !traits?.includes(REVIVING);
}

const SEEN_ON_A_FOE: Record<HarmKind, string | null> = {
  damage: 'is hit',
  nonlethal: 'is hit',
  healing: 'is healed',
  temporary: null,
};

function factsOf(
  draft: Draft,
  { kind, traits: common = [] }: Harm,
  hit: Harm['hits'][number],
): Consequence[] {
  const { id, amount, parts = [] } = hit;
  const dealt = parts.flatMap((part) => (part.amount > 0 ? part.traits : []));
  const traits = [...new Set(amount > 0 && parts.length > 0 ? dealt : common)];
  if (kind === 'healing') return amount > 0 ? [raiseFact({ type: 'healed', id, traits })] : [];
  const hurts =
    kind === 'damage' || (kind === 'nonlethal' && draft.ruleset.nonlethalLimit(draft, id) !== null);
  return hurts ? [raiseFact({ type: 'damaged', id, amount, traits })] : [];
}

/** The end of the road: the one way that hit points change in play, so every source prompts the same checks. */
export function applyHarm(draft: Draft, harm: Harm): Consequence[] {
  const { hits } = harm;
  const cause = harm.cause ? ` from ${harm.cause}` : '';
  const health = watchingHealth(
    draft,
    hits.map(({ id }) => id),
    () => {
      for (const [index, { id, amount, note, caveat }] of hits.entries()) {
        const { temporary } = draft.vitals(id);
        const outcome = isInVain(draft, harm, id)
          ? 'is beyond healing'
          : APPLY[harm.kind](draft, id, amount);
        const absorbed = temporary - draft.vitals(id).temporary;
        const detail = [absorbed > 0 && `${absorbed} from temporary hit points`, caveat]
          .filter(Boolean)
          .join('. ');
        const seen = draft.sheet(id).side === 'party' ? outcome : SEEN_ON_A_FOE[harm.kind];
        draft.log({
          text: `${draft.name(id)} ${outcome}${cause}${note ? ` (${note})` : ''}.`,
          ...(detail && { detail }),
          rolls: index === 0 ? (harm.rolls ?? []) : [],
          ...(seen && { told: { text: `${draft.name(id)} ${seen}.`, about: [id] } }),
        });
      }
    },
  );
  return [...health, ...hits.flatMap((hit) => factsOf(draft, harm, hit))];
}

export function easeNonlethal(draft: Draft, id: string, points: number): Consequence[] {
  draft.log({ text: `${draft.name(id)} sheds ${points} nonlethal damage.` });
  return watchingHealth(draft, [id], () =>
    draft.patch('vitals', id, { nonlethal: Math.max(0, draft.vitals(id).nonlethal - points) }),
  );
}
