import { fixed } from '../../actions/language/quantity';
import type { Span } from '../../actions/language/span';
import { damage } from '../../actions/nodes/damage';
import { effect } from '../../actions/nodes/effect';
import { heal } from '../../actions/nodes/heal';
import { leftToGm } from '../../actions/nodes/manual';
import { onChosen, onSelf } from '../../actions/nodes/targets';
import { blowAction } from '../../actions/writing/blow';
import type { Values } from '../../kernel/forms/field';
import { type Form, form, labelled, one, without } from '../../kernel/forms/form';
import { type Action, asTargets, originOf, shareSchema } from '../../kernel/model/action';
import { AREA, MAGICAL } from '../../kernel/model/consequence';
import type { Ability, Uses } from '../../kernel/rules/combat';
import type { AreaShape } from '../../kernel/rules/offer';
import type { Ruleset } from '../../kernel/rules/ruleset';
import type { World } from '../../kernel/rules/world';
import { comparable } from '../../kernel/text';
import type { WrittenAbility, WrittenSpan } from '../records/ability-line';
import { readTypedAmounts } from '../records/damage-words';
import { formulaAt } from '../records/scan';
import { writtenAbilitiesOf } from '../sheets/fight-fields';
import { lentAbilities } from './lent-abilities';

/** Ties the effects of an ability to its being kept up. */
export function keptUpBy(id: string, abilityId = ''): string {
  return `kept up/${id}/${abilityId}`;
}

export function usesOf({ id, uses }: WrittenAbility): Uses | null {
  return uses && { ...uses, poolId: id };
}

export function shapeOf({ area }: WrittenAbility): AreaShape | undefined {
  const [, feet, word] =
    /^(\d+)\D.*?(cone|line|spread|burst|radius(?!.*spread))/.exec(area ?? '') ?? [];
  const shape = word === 'cone' || word === 'line' || word === 'spread' ? word : 'burst';
  return feet ? { shape, feet: Number(feet) } : undefined;
}

export function spanOf({ length, unit }: WrittenSpan): Span {
  return { length: [fixed(length)], unit };
}

/** Its dice, if the words after them say what they are. */
function amountsOf(world: World, { amount }: WrittenAbility): Action | null {
  if (amount === null) return [];
  const healing = formulaAt(/^(.*?) heal(?:ing|ed|s)?$/.exec(amount)?.[1]);
  if (healing) return [heal.of({ amount: [fixed(healing)] })];
  const typed = readTypedAmounts(
    amount.replace(/ nonlethal\b/, ' damage'),
    world.ruleset.combat.damageWords,
  );
  if (typeof typed === 'string' || !/ \p{L}/u.test(amount)) return null;
  const [first, ...also] = typed.map(({ formula, words }) => ({
    amount: [fixed(formula)],
    types: words,
  }));
  return first ? [damage.of({ ...first, also, nonlethal: /nonlethal/.test(amount) })] : [];
}

function saveNamed({ saves }: Ruleset, word: string): string | undefined {
  return saves.length === 1
    ? saves[0].id
    : saves.find(({ label }) => word && comparable(label).startsWith(word))?.id;
}

/** What the text leaves open about its save is asked each time. */
function saveForm(
  { ruleset }: World,
  { save }: WrittenAbility,
  rollsAmount: boolean,
): Form<Values> | null {
  if (!save) return null;
  const inputs = without(
    form({
      save: one('Save', ruleset.saves, {
        initial: saveNamed(ruleset, save.name) ?? ruleset.saves[0].id,
      }),
      share: one('A save', labelled({ half: 'Halves it', none: 'Avoids it' }), {
        initial: save.share ?? (rollsAmount ? 'half' : 'none'),
      }),
    }),
    {
      save: saveNamed(ruleset, save.name) !== undefined,
      share: save.share !== null || !rollsAmount,
    },
  );
  return inputs;
}

/** "30 ft." has its full stop already. */
function sentences(...texts: string[]): string {
  return texts
    .filter(Boolean)
    .reduce((all, text) => (all ? `${all.replace(/\.$/, '')}. ${text}` : text), '');
}

/** An ability as any game reads it: its dice, its condition and its save apply, and the rest is said. */
export function plainAbility(world: World, id: string, written: WrittenAbility): Ability {
  const { name, prose, save, span, area, recharge, uses } = written;
  const conditions = written.leftovers.filter((word) =>
    world.ruleset.conditions.some((condition) => condition.id === word),
  );
  const leftovers = written.leftovers.filter((word) => !conditions.includes(word));
  // Dice among words that are not understood may be meant for some other moment.
  const read = leftovers.length === 0 || area ? amountsOf(world, written) : null;
  const amounts =
    read?.map((node) =>
      area && node.kind === damage.kind ? { ...node, traits: [MAGICAL, AREA] } : node,
    ) ?? [];
  const isApplied = amounts.length + conditions.length > 0;
  const unapplied = isApplied
    ? [read ? null : written.amount, ...leftovers].filter(Boolean).join(', ')
    : written.parameters.join(', ');
  const words = sentences(unapplied, prose);
  const effects = [
    ...(conditions.length > 0 ? [effect.of({ conditions, lasts: span && spanOf(span) })] : []),
    ...(words || !isApplied ? [leftToGm(words ? `${name}: ${words}` : name)] : []),
  ];
  const keptUp =
    uses?.kind === 'rounds' ? [onSelf([effect.of({ tie: keptUpBy(id, written.id) })])] : [];
  const inputs = saveForm(world, written, amounts.length > 0);
  return {
    id: written.id,
    name,
    summary: sentences(written.parameters.join(', '), prose),
    uses: usesOf(written),
    recharge,
    area: shapeOf(written),
    targets: isApplied ? 'required' : save ? 'optional' : 'none',
    ...(inputs && inputs.fields.length > 0 && { form: inputs }),
    performance(targetIds, values) {
      const chosen = targetIds.length > 0 && inputs?.read(values);
      const guard = chosen
        ? { id: String(chosen.save), share: shareSchema.parse(chosen.share) }
        : undefined;
      const blow = blowAction({ amounts, effects }, guard);
      return {
        action: [...keptUp, ...(isApplied ? [onChosen(blow)] : blow)],
        origin: originOf(name, { sourceId: id, dc: save?.dc ?? 0 }),
        targets: asTargets(targetIds),
      };
    },
  };
}

export function abilitiesOf(world: World, id: string): Ability[] {
  return world.remembered(`abilities of ${id}`, () => [
    ...lentAbilities(world, id),
    ...(world.ruleset.combat.abilitiesOf?.(world, id) ??
      writtenAbilitiesOf(world, id).map((written) => plainAbility(world, id, written))),
  ]);
}
