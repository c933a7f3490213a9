import { z } from 'zod';
import { numberOf } from '../../../actions/numbers/number-of';
import { secondsToNextDay } from '../../../features/downtime/clock';
import { mark, marked } from '../../../features/effects/marks';
import { PASS } from '../../../kernel/dice/roll';
import { form, toggle } from '../../../kernel/forms/form';
import { spellSchema, type Spell } from '../../../kernel/model/combatant';
import { logLine, wait, type Consequence } from '../../../kernel/model/consequence';
import { inDowntime, offerWith, type Offer } from '../../../kernel/rules/offer';
import { rollQuestion } from '../../../kernel/rules/questions';
import { defineStep } from '../../../kernel/rules/step';
import type { World } from '../../../kernel/rules/world';
import { comparable, counted, HOUR, listed } from '../../../kernel/text';
import { skillRoller } from '../casting/attempt';
import { isLowMagic, knows, listsOf, LOW_MAGIC_INTELLIGENCE } from '../casting/eligibility';
import { skillRoll } from '../sheet/checks';
import { NUMBERS } from '../sheet/numbers';
import { CALLINGS, detailsOf, intelligenceBonus, statsOf, type Stats } from '../sheet/sheet';
import { writingOffer } from './spell-book';

/** A bar holds the spell's id and its name, so that neither renaming it nor a fresh copy lifts it. */
const BARRED = 'studyBarred';
const BARRED_NAME = 'studyBarredName';

/** A rank holds one list, or as many Low Magic spells as the Intelligence bonus. */
function ranksFilled(stats: Stats, spells: readonly Spell[]): number {
  const lists = new Set(listsOf(stats));
  const listOf = (spell: Spell): string => comparable(detailsOf(spell).list || spell.name);
  for (const spell of spells) if (!isLowMagic(spell)) lists.add(listOf(spell));
  const lowMagic = spells.filter((spell) => isLowMagic(spell) && !lists.has(listOf(spell)));
  return lists.size + Math.ceil(lowMagic.length / Math.max(1, intelligenceBonus(stats)));
}

function knownSpells(world: World, id: string): Spell[] {
  return world.sheet(id).spells.filter((spell) => knows(statsOf(world, id), spell));
}

function spellBook(world: World, id: string): Spell[] {
  return world.sheet(id).spells.filter((spell) => !knows(statsOf(world, id), spell));
}

function studyBlock(world: World, id: string, spell: Spell): string | null {
  const stats = statsOf(world, id);
  if (stats.intelligence < LOW_MAGIC_INTELLIGENCE)
    return `Needs Intelligence ${LOW_MAGIC_INTELLIGENCE}`;
  if (stats.calling !== 'magic-user' && !isLowMagic(spell))
    return `A ${CALLINGS[stats.calling]} learns only Low Magic`;
  if (ranksFilled(stats, [...knownSpells(world, id), spell]) > stats.spellcraft)
    return 'No spellcraft rank is free for it';
  const bars = [
    ...marked(world, id, BARRED, spell.id),
    ...marked(world, id, BARRED_NAME, comparable(spell.name)),
  ];
  return bars.length > 0 ? 'Failed it today' : null;
}

function learn(world: World, id: string, spell: Spell): Consequence[] {
  const { list } = detailsOf(spell);
  const lists = [statsOf(world, id).lists, list].filter(Boolean).join(', ');
  return [
    { type: 'writeSpell', id, spellId: spell.id, values: { learned: true } },
    ...(list && !isLowMagic(spell) ? [{ type: 'setStats', id, values: { lists } } as const] : []),
  ];
}

export const takeStudy = defineStep(
  'edge.takeStudy',
  z.object({ id: z.string(), spell: spellSchema }),
  (world, { id, spell }, { outcome, rolls }) => {
    const seconds = spell.level * HOUR;
    const effort = `${world.name(id)} studies ${spell.name} for ${counted(spell.level, 'hour')}`;
    if (outcome === PASS) {
      return [
        logLine(`${effort}, and learns it.`, 'magic', rolls),
        wait(seconds),
        ...learn(world, id, spell),
      ];
    }
    const tomorrow = { kind: 'seconds', seconds: secondsToNextDay(world.clock + seconds) } as const;
    const bar = mark(id, `Cannot study ${spell.name}`, tomorrow, {
      [BARRED]: spell.id,
      [BARRED_NAME]: comparable(spell.name),
    });
    return [logLine(`${effort}, in vain.`, 'plain', rolls), wait(seconds), bar];
  },
);

function studyOffer(world: World, id: string, spell: Spell): Offer {
  const dl = 10 + spell.level;
  const heading = {
    ...inDowntime(world, id, studyBlock(world, id, spell)),
    id: `study-${spell.id}`,
    label: `Learn ${spell.name}`,
    detail: `${counted(spell.level, 'hour')}, DL ${dl}`,
  };
  const inputs = form({ instructor: toggle('With an instructor', false, { hint: '+1 Edge' }) });
  return offerWith(heading, inputs, ({ instructor }) => {
    const student = skillRoller(world, id, 'discipline');
    const { modifiers } = numberOf(world, id, NUMBERS.study);
    const edge = [...student.edge, { label: 'instructor', value: Number(instructor) }];
    const roll = skillRoll(
      { ...student, modifiers, edge },
      dl,
      `DL ${dl} (10 + level ${spell.level})`,
    );
    const asked = {
      title: `Learning ${spell.name}`,
      rule: 'learning',
      cancelLabel: 'Do not study',
    };
    return [takeStudy.after(rollQuestion(asked, roll), { id, spell })];
  });
}

export function learningOffers(world: World, id: string): Offer[] {
  if (statsOf(world, id).spellcraft === 0) return [];
  return [
    writingOffer(world, id),
    ...spellBook(world, id).map((spell) => studyOffer(world, id, spell)),
  ];
}

export function learningLines(world: World, id: string): string[] {
  const stats = statsOf(world, id);
  if (stats.spellcraft === 0) return [];
  const book = spellBook(world, id).map((spell) => spell.name);
  return [
    `${ranksFilled(stats, knownSpells(world, id))} of ${counted(stats.spellcraft, 'spellcraft rank')} in use`,
    `Spell book: ${book.length > 0 ? listed(book) : 'nothing left to learn'}`,
  ];
}
