import { numberOf } from '../../actions/numbers/number-of';
import type { Chip, Gauge, PendingSpell, SheetSummary } from '../../kernel/model/status';
import { restore } from '../../kernel/rules/machine';
import type { World } from '../../kernel/rules/world';
import { signed } from '../../kernel/text';
import { missingComponents } from './casting/attempt';
import { casterMachine } from './casting/machine';
import { defenseOf, edgeOn, NUMBERS } from './sheet/numbers';
import { settingsOf } from './sheet/settings';
import {
  CALLINGS,
  FATIGUE,
  intelligenceBonus,
  MAGIC_SPENT,
  magicLeft,
  statsOf,
  STUN,
  WOUNDS,
} from './sheet/sheet';

export function gauges(world: World, id: string): Gauge[] {
  const tally = (counter: string, label: string): Gauge => {
    return { counter, label, value: world.counter(id, counter), max: null };
  };
  const max = statsOf(world, id).magic;
  const magic = { counter: MAGIC_SPENT, label: 'Magic', value: magicLeft(world, id), max };
  return [
    ...(world.sheet(id).spells.length > 0 ? [magic] : []),
    tally(FATIGUE, 'Fatigue'),
    tally(STUN, 'Stun'),
    tally(WOUNDS, 'Wound Edge'),
  ];
}

export function chips(world: World, id: string): Chip[] {
  const stored = world.casting(id);
  const snapshot = stored && restore(casterMachine, stored);
  if (!snapshot?.context.attempt) return [];
  const { spell, done, needed, paused } = snapshot.context.attempt;
  const text = paused ? `${spell.name}, paused` : spell.name;
  const owesCheck = snapshot.matches({ preparing: 'distracted' });
  return [
    { text, tone: 'magic', pips: { done, total: needed } },
    ...(owesCheck ? [{ text: 'Discipline check owed', tone: 'warning' } as const] : []),
  ];
}

export function pendingSpell(world: World, id: string): PendingSpell | null {
  const stored = world.casting(id);
  const snapshot = stored && restore(casterMachine, stored);
  const attempt = snapshot?.matches('preparing') ? snapshot.context.attempt : null;
  if (!attempt) return null;
  const turnsLeft = Math.ceil((attempt.needed - attempt.done) / settingsOf(world).actionsPerTurn);
  return {
    name: attempt.spell.name,
    turnsLeft,
    progress: { done: attempt.done, total: attempt.needed },
  };
}

export function summary(world: World, id: string): SheetSummary {
  const stats = statsOf(world, id);
  const skill = (name: 'spellAttack' | 'discipline' | 'luck'): string =>
    signed(numberOf(world, id, NUMBERS[name]).total);
  const edge = edgeOn(world, id).filter(({ value, ignored }) => value !== 0 && !ignored);
  const missing = world.sheet(id).spells.length > 0 ? missingComponents(world, id) : [];
  const intelligence = `Intelligence ${stats.intelligence} (${signed(intelligenceBonus(stats))})`;
  return {
    subtitle: `${CALLINGS[stats.calling]} ${stats.casterLevel} · ${intelligence}`,
    figures: [
      { label: 'Defense', value: String(defenseOf(world, id)) },
      { label: 'Spell', value: skill('spellAttack') },
      { label: 'Discipline', value: skill('discipline') },
      { label: 'Luck', value: skill('luck') },
    ],
    defences: stats.armour > 0 ? [`Armour ${stats.armour}`] : [],
    lines: [
      ...edge.map(({ label, value }) => `${signed(value)} Edge: ${label}`),
      ...missing.map((component) => `Casting with no ${component}: −1 Edge, +5 DL`),
    ],
  };
}
