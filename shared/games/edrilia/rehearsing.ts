import { PASS, passed } from '../../kernel/dice/roll';
import type { Spell } from '../../kernel/model/combatant';
import { chanceOf } from '../../kernel/odds/chances';
import { oddsOf } from '../../kernel/odds/rolls';
import { casterWaitingIn } from '../../kernel/rules/machine';
import type { Rehearsing } from '../../kernel/rules/rehearsing';
import type { World } from '../../kernel/rules/world';
import { listed } from '../../kernel/text';
import { casterContext } from './casting/context';
import { legalCounters } from './casting/counterspells';
import { unpresuming, unpresumingAnswer } from './casting/presumptions';
import { holding } from './combat/grapple';
import { passivesAmong } from './combat/passives';
import { isUnprepared, pointsPrepared, preparableSpells } from './downtime/prepared';
import { castersOf, powerFor } from './sheet/casters';
import { identifyCheck } from './sheet/checks';
import { areaOf, castingTime } from './sheet/metamagic';
import { paymentsFor, poolLeft } from './sheet/pools';
import { spellcraftRoller } from './sheet/rollers';
import { detailsOf } from './sheet/sheet';
import { costOf, rangeInFeet } from './sheet/spells';
import { gauges } from './status';
import { hasCombatFeat } from './sheet/combat-feats';
import { rangeOf, reachOf } from './sheet/reach';
import { openingsAgainst } from '../../features/opportunities/openings';
import { landingOf } from './casting/casting';

const USUAL_FEET = 30;
const USUAL_AREA = { shape: 'burst', feet: 20 };
/** A dispel against an equal. */
const DISPEL_CHANCE = 0.5;
const NOT_THEMSELVES = ['confused', 'frightened', 'panicked', 'nauseated'];
const GAMBLES = {
  melee: { feat: 'power attack', told: { powerAttack: true } },
  ranged: { feat: 'deadly aim', told: { deadlyAim: true } },
};

function counterChance(world: World, id: string, spell: Spell): number {
  const [known, unseen] = [spell, null].map((target) => {
    const [counter] = legalCounters(world, id, target, USUAL_FEET);
    return counter ? (counter.grounds ? 1 : DISPEL_CHANCE) : 0;
  }) as [number, number];
  if (known === 0) return 0;
  const identified = chanceOf(
    oddsOf(identifyCheck(spellcraftRoller(world, id), spell.level)),
    PASS,
  );
  return identified * known + (1 - identified) * unseen;
}

/** A wizard who was only just typed in would stand idle, and the figures would not say why. */
function unpreparedWarning(world: World): string | null {
  const isIdle = (id: string): boolean =>
    castersOf(world, id).some(
      (caster) =>
        caster.prepares &&
        isUnprepared(world, id, caster) &&
        preparableSpells(world, id, caster).some(({ level }) => level > 0),
    );
  const names = world
    .living()
    .filter(isIdle)
    .map((id) => world.name(id));
  return names.length > 0
    ? `${listed(names)} ${names.length > 1 ? 'have' : 'has'} no spells prepared, so the figures leave those out. Press Prepare spells on the Downtime screen, and rehearse again.`
    : null;
}

export const rehearsing: Rehearsing = {
  notes: [
    'Whoever is at 0 hit points attacks once more, and pays a hit point for it.',
    'A caster readies a counterspell when the spell that it would stop is worth more than their own action.',
    'Whoever is confused, frightened, panicked or nauseated does nothing. A grappler keeps hold, and deals damage.',
    'A gaze or an aura costs no action, and reaches its foes as its owner’s turn starts. Nobody averts their eyes. Whoever is turned to stone has dropped.',
    'On a map, every attack of opportunity is taken, and a caster who is threatened casts defensively.',
    'Whoever has Power Attack or Deadly Aim among their feats uses it where it raises the mean damage, unless the plain attack’s mean would fell the target.',
    'Nobody uses a manoeuvre, metamagic or a converted spell, or fights defensively.',
  ],
  spell(world, id, spell) {
    const { range, area, rounds, uses } = detailsOf(spell);
    return {
      performance(targetIds) {
        const landing = landingOf(world, id, { spell, targetIds, effectId: '' });
        return { ...landing, action: unpresuming(spell, landing.action) };
      },
      feet: range === 'personal' ? 0 : rangeInFeet(spell, powerFor(world, id, spell).casterLevel),
      area: area ? (areaOf(spell) ?? USUAL_AREA) : null,
      isPersonal: range === 'personal' && !area,
      isFree: uses === null && (costOf(spell) === 0 || castersOf(world, id).length === 0),
      turns: castingTime(spell) === 'rounds' ? rounds : 1,
      isAffordable: (now) => typeof paymentsFor(now, id, spell) !== 'string',
      told: (now) => ({ defensive: openingsAgainst(now, id).length > 0 }),
    };
  },
  warning: unpreparedWarning,
  rollsToCast: false,
  hasActed: (world, id) =>
    casterContext(world, id).usedStandard ||
    holding(world, id).length > 0 ||
    world.conditionsOf(id).some((condition) => NOT_THEMSELVES.includes(condition.id)),
  reach(world, id, attack) {
    if (attack.kind === 'melee') return reachOf(world, id, attack);
    const range = rangeOf(world, id, attack);
    return { beyond: -1, upTo: range ? range.increment * range.most : Infinity };
  },
  gamble: (world, id, kind) =>
    hasCombatFeat(world, id, GAMBLES[kind].feat) ? GAMBLES[kind].told : null,
  counter: { offerId: 'counterspell', chance: counterChance },
  abilities: {
    swift: /(?:^|-)rage$|^smite-/,
    passive: /^(?:poison|disease|paralysis|energy-drain|rake|distraction|curse|death-throes)/,
    presences: /^(?:frightful-presence|stench|despair|fear-aura|aura-of-)/,
    auras: /(?:^|-)(?:gaze|aura)$/,
  },
  finishing: ['petrified'],
  passives: passivesAmong,
  standingUp: { from: 'prone', offerId: 'stand-up' },
  afterRest: /^prepare-.*-again$/,
  // What stands in prepared spells is still to be cast.
  pools: (world, id) =>
    castersOf(world, id).flatMap((caster, index) => {
      const gauge = gauges(world, id)[index];
      const value = poolLeft(world, id, caster) + (pointsPrepared(world, id, caster) ?? 0);
      return gauge ? { ...gauge, value } : [];
    }),
  answer: unpresumingAnswer,
  setback: (reply, { rolls }) =>
    casterWaitingIn(reply, 'concentrating') && !rolls.every(passed) ? 'disrupted' : null,
};
