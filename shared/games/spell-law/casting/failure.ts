import { penalty } from '../../../actions/numbers/bonuses';
import { lift, mark, marked } from '../../../features/effects/marks';
import { mishapForPlayers } from '../../../features/players/secrets';
import type { Rolled } from '../../../kernel/dice/roll';
import type { Spell } from '../../../kernel/model/combatant';
import { damage, impose, logLine, type Consequence } from '../../../kernel/model/consequence';
import { plainEffect, type Effect } from '../../../kernel/model/effect';
import type { Question } from '../../../kernel/model/question';
import { rollQuestion } from '../../../kernel/rules/questions';
import { rollerOf } from '../../../kernel/rules/roller';
import type { World } from '../../../kernel/rules/world';
import { comparable, counted, HOUR } from '../../../kernel/text';
import { critical } from '../combat/injuries';
import { stun } from '../combat/stun';
import { failureRoll } from '../sheet/checks';
import type { Failure } from '../sheet/failure-tables';
import { settingsOf } from '../sheet/settings';
import { detailsOf, MARKS, parentsOf, realmOf, statsOf } from '../sheet/sheet';

const FOR_GOOD = { kind: 'manual' } as const;
const PHOBIA_BOUT = 'law.phobiaBout';

/** With no spell, as for a mastery used by itself, the caster's own realm applies. */
export function failureRows(world: World, id: string, spell: Spell | null): Failure[] {
  if (!spell) return settingsOf(world)[`${parentsOf(statsOf(world, id).realm)[0]}Failure`];
  const realm = detailsOf(spell).kind === 'elemental' ? 'elemental' : realmOf(world, id, spell);
  return settingsOf(world)[`${realm}Failure`];
}

export function failureQuestion(
  world: World,
  id: string,
  spell: Spell | null,
  added: { label: string; value: number },
): Question {
  const roller = rollerOf(world, id, added);
  const cancelLabel = spell ? 'Just lose the spell' : 'Waive the failure';
  const heading = { title: 'Spell failure', rule: 'failure', cancelLabel };
  return rollQuestion(heading, failureRoll(roller, failureRows(world, id, spell)));
}

/** What a phobia is of: one spell, a list, or everything. A spell on no list stands for its list. */
function phobiaScope({ lasting }: Failure, spell: Spell | null): { key: string; name: string } {
  if (!spell || lasting === 'phobia-all') return { key: 'all', name: 'casting' };
  const { list } = detailsOf(spell);
  return lasting === 'phobia-list' && list
    ? { key: `list ${comparable(list)}`, name: list }
    : { key: spell.id, name: spell.name };
}

function lastingOf(id: string, spell: Spell | null, row: Failure): Consequence[] {
  const { lasting, size, hours } = row;
  switch (lasting) {
    case 'none':
      return [];
    case 'wither':
      return [mark(id, `Withered the land for ${size} ft`, FOR_GOOD, {})];
    case 'age':
      return [mark(id, `Aged ${counted(size, 'year')}`, FOR_GOOD, {})];
    case 'pray':
      return [
        mark(id, `Owes ${counted(size, 'hour')} of prayer`, FOR_GOOD, { [MARKS.penance]: size }),
      ];
    case 'penitence':
      return [
        mark(id, `Owes ${counted(size, 'day')} of penitence`, FOR_GOOD, {
          [MARKS.penance]: size * 24,
        }),
      ];
    default: {
      const { key, name } = phobiaScope(row, spell);
      return [
        mark(id, `Phobia of ${name}`, FOR_GOOD, { [MARKS.phobia]: key, penalty: size, hours }),
      ];
    }
  }
}

const FATES = {
  off: 'the spell goes off after all',
  delayed: 'the spell goes off a round late',
  lost: 'the spell is lost, but not its PP',
  drained: 'the spell and its PP are lost',
};

export function sufferFailure(
  world: World,
  id: string,
  spell: Spell | null,
  row: Failure,
  rolls: Rolled[],
): Consequence[] {
  const words = [spell && FATES[row.spell], row.text].filter(Boolean).join('; ');
  const element = spell && detailsOf(spell).element;
  const criticalName = row.critical.replace(
    'of the element',
    element && element !== 'other' ? element : 'elemental',
  );
  const line = logLine(
    `${row.label} for ${world.name(id)}${words && `: ${words}`}.`,
    'danger',
    rolls,
  );
  return [
    mishapForPlayers(line, world, id),
    ...(row.hits > 0 ? [damage(id, row.hits, 'the backlash')] : []),
    ...stun(id, row.stun),
    ...lastingOf(id, spell, row),
    ...(criticalName ? critical(world, id, criticalName) : []),
  ];
}

export function phobiasOf(world: World, id: string, spell: Spell): Effect[] {
  const keys = ['all', spell.id, `list ${comparable(detailsOf(spell).list)}`];
  return keys.flatMap((key) => marked(world, id, MARKS.phobia, key));
}

/** Penalties of one origin do not stack, so of several bouts the worst stands. A like one starts afresh. */
export function triggerPhobia(world: World, id: string, { marks }: Effect): Consequence[] {
  const size = Number(marks?.penalty);
  const bout = plainEffect('Gripped by phobia', {
    kind: 'seconds',
    seconds: Number(marks?.hours) * HOUR,
  });
  const alike = world
    .effectsOn(id)
    .filter(({ origin, bonuses }) => origin === PHOBIA_BOUT && bonuses[0]?.value === -size);
  return [
    ...lift(alike),
    impose({ ...bout, origin: PHOBIA_BOUT, bonuses: penalty(size, 'actions') }, [id]),
  ];
}
