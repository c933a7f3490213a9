import type { Values } from '../../kernel/forms/field';
import { form, type Input, text } from '../../kernel/forms/form';
import type { Attack } from '../../kernel/model/attack';
import { refuse } from '../../kernel/refusal';
import type { Unread } from '../../kernel/rules/combat';
import { perMakeup } from '../../kernel/rules/makeup';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { oncePer } from '../../kernel/once';
import type { World } from '../../kernel/rules/world';
import { shortened } from '../../kernel/text';
import { readAbilities } from '../records/ability-line';
import { readAttackLine } from '../records/attack-line';

export const FIGHT_SECTION = { section: 'Attacks and abilities' };
export const MAX_LINE = 900;
export const MAX_ABILITIES = 12_000;

/** The part of a sheet that every game has for the fight around the magic. It is kept as it is typed. */
export function fightInputs(
  example: string,
): Record<'melee' | 'ranged' | 'abilities', Input<string>> {
  const line = { ...FIGHT_SECTION, maxLength: MAX_LINE };
  return {
    melee: text('Melee', { ...line, hint: `Such as: ${example}` }),
    ranged: text('Ranged', line),
    abilities: text('Abilities', {
      ...FIGHT_SECTION,
      maxLength: MAX_ABILITIES,
      hint: 'One to a line, such as: Spit (2d6 damage, every 1d4 rounds) or Howl (3/day): any words of yours',
    }),
  };
}

const fightForm = form(fightInputs(''));

/** Reads something from a sheet's fields once, for as long as they stay as they are. */
export function readOnce<Read>(read: (stats: Values) => Read): (world: World, id: string) => Read {
  const known = oncePer(read);
  return (world, id) => known(world.sheet(id).stats);
}

const KINDS = ['melee', 'ranged'] as const;

export function attacksIn(values: Values): Attack[] {
  return KINDS.flatMap((kind) => readAttackLine(fightForm.read(values)[kind], kind).attacks);
}

const printedAttacksOf = readOnce(attacksIn);

/** As its effects leave them. */
export const attacksOf = perMakeup((world, id): readonly Attack[] => {
  const printed = printedAttacksOf(world, id);
  return world.ruleset.combat.attacksNow?.(world, id, printed) ?? printed;
});

export const writtenAbilitiesOf = readOnce((stats) =>
  readAbilities(fightForm.read(stats).abilities),
);

export function unreadIn({ combat }: Ruleset, values: Values): Unread[] {
  return [
    ...KINDS.flatMap((key) =>
      readAttackLine(fightForm.read(values)[key], key).unread.map((part) => ({ key, part })),
    ),
    ...(combat.unreadIn?.(values) ?? []),
  ];
}

/** Refuses what the GM has just typed and the app cannot read. What an import kept as text can stay. */
export function refuseUnread(ruleset: Ruleset, values: Values, before: Values = {}): void {
  const old = unreadIn(ruleset, before).map(({ part }) => part);
  const unread = unreadIn(ruleset, values).find(({ part }) => !old.includes(part));
  if (!unread) return;
  const { hint } =
    ruleset.sheetForm.fields.find(({ key }) => key === unread.key.replace('ranged', 'melee')) ?? {};
  refuse(
    'invalid',
    `“${shortened(unread.part, 120)}” is not understood. ${hint ?? ''}`.trim(),
    unread.key,
  );
}
