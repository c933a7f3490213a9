import { DEFENSE, penalty, UNTYPED } from '../../../actions/numbers/bonuses';
import { DEAD } from '../../../kernel/engine/reader';
import { labelled, worded } from '../../../kernel/forms/form';
import type { Condition } from '../../../kernel/rules/ruleset';

export const SCORES = {
  strength: 'Strength',
  dexterity: 'Dexterity',
  constitution: 'Constitution',
  intelligence: 'Intelligence',
  wisdom: 'Wisdom',
  charisma: 'Charisma',
};
export type ScoreId = keyof typeof SCORES;

export const BONUS_STATS = labelled({
  [DEFENSE]: 'AC',
  attack: 'Attack rolls',
  damage: 'Weapon damage',
  saves: 'All saves',
  fortitude: 'Fortitude',
  reflex: 'Reflex',
  will: 'Will',
  skills: 'Skill and ability checks',
  perception: 'Perception',
  concentration: 'Concentration',
  initiative: 'Initiative',
  missChance: 'Miss chance (%)',
  landSpeed: 'Land speed (ft)',
  everySpeed: 'Speed, to double at most (ft)',
  speedShare: 'Speed (%)',
  ...SCORES,
});

export const BONUS_TYPES = worded([
  UNTYPED,
  'alchemical',
  'armor',
  'armor enhancement',
  'circumstance',
  'competence',
  'deflection',
  'dodge',
  'enhancement',
  'insight',
  'luck',
  'morale',
  'natural armor',
  'profane',
  'resistance',
  'sacred',
  'shield',
  'shield enhancement',
  'size',
]);

export const STACKING_BONUS_TYPES = [UNTYPED, 'dodge', 'circumstance'];

/** Initiative is a Dexterity check. */
const CHECKS = ['skills', 'initiative'];
const unnerved = penalty(2, 'attack', 'saves', ...CHECKS);
const exposed = penalty(2, DEFENSE);
const inert = { incapacitates: true };

function rung(id: string, rung: number, stepsUp = true): Pick<Condition, 'ladder'> {
  return { ladder: { id, rung, stepsUp } };
}

/** The base game's 34, and three more that the magic rules lean on. What no bonus can say is in `stance.ts`. */
export const CONDITIONS: Condition[] = [
  { id: 'away', summary: 'Off the field: cannot act, or be acted on', removes: true, ...inert },
  { id: 'bleed', summary: 'Loses hit points each turn until healed' },
  { id: 'blinded', summary: '−2 AC and no Dexterity; misses half the time', bonuses: exposed },
  { id: 'broken', summary: 'Its weapon is at −2 to hit and to damage' },
  { id: 'confused', summary: 'Rolls each turn for what it does' },
  { id: 'cowering', summary: 'No actions; −2 AC and no Dexterity', bonuses: exposed, ...inert },
  { id: 'dazed', summary: 'No actions', ...inert },
  { id: 'dazzled', summary: '−1 to attack', bonuses: penalty(1, 'attack') },
  { id: DEAD, summary: 'Takes no turns' },
  {
    id: 'deafened',
    summary: '−4 initiative; one spoken spell in five fails',
    bonuses: penalty(4, 'initiative'),
  },
  { id: 'disabled', summary: 'One action a turn, and effort costs a hit point' },
  { id: 'disarmed', summary: 'Holds no weapon' },
  { id: 'dying', summary: 'Unconscious and failing', ...inert },
  { id: 'energy drained', summary: 'A negative level: −1 on most rolls, and 5 hit points' },
  {
    id: 'entangled',
    summary: '−2 to attack, −4 Dexterity; casting takes concentration',
    bonuses: [...penalty(2, 'attack'), ...penalty(4, 'dexterity')],
  },
  {
    id: 'exhausted',
    summary: 'Half speed; −6 Strength and Dexterity',
    bonuses: penalty(6, 'strength', 'dexterity'),
    ...rung('fatigue', 2),
  },
  { id: 'fascinated', summary: 'Does nothing but watch', ...inert },
  {
    id: 'fatigued',
    summary: 'Cannot run or charge; −2 Strength and Dexterity',
    bonuses: penalty(2, 'strength', 'dexterity'),
    ...rung('fatigue', 1),
  },
  { id: 'flat-footed', summary: 'No Dexterity bonus to AC' },
  {
    id: 'frightened',
    summary: 'Flees; −2 on attacks, saves and checks',
    bonuses: unnerved,
    ...rung('fear', 2),
  },
  {
    id: 'grappled',
    summary: '−2 to attack, −4 Dexterity; casting takes concentration',
    bonuses: [...penalty(2, 'attack'), ...penalty(4, 'dexterity')],
    ...rung('grapple', 1, false),
  },
  { id: 'helpless', summary: 'Dexterity 0, and −4 AC in melee', ...inert },
  { id: 'incorporeal', summary: 'Only magic harms it, and by half', helps: true },
  {
    id: 'invisible',
    summary: '+2 to attack, against no Dexterity; missed half the time',
    helps: true,
  },
  { id: 'nauseated', summary: 'Can only move; cannot cast or concentrate', ...inert },
  {
    id: 'panicked',
    summary: 'Can only flee; −2 on saves and checks',
    bonuses: penalty(2, 'saves', ...CHECKS),
    ...inert,
    ...rung('fear', 3),
  },
  { id: 'paralyzed', summary: 'Frozen in place, and helpless', ...inert },
  { id: 'petrified', summary: 'Turned to stone', ...inert },
  {
    id: 'pinned',
    summary: '−4 AC and no Dexterity; casting takes concentration',
    bonuses: penalty(4, DEFENSE),
    ...rung('grapple', 2, false),
  },
  { id: 'prone', summary: '−4 to attack and AC in melee; +4 AC from afar' },
  {
    id: 'shaken',
    summary: '−2 on attacks, saves and checks',
    bonuses: unnerved,
    ...rung('fear', 1),
  },
  {
    id: 'sickened',
    summary: '−2 on attacks, damage, saves and checks',
    bonuses: [...unnerved, ...penalty(2, 'damage')],
  },
  { id: 'silenced', summary: 'Cannot cast spells that are spoken' },
  { id: 'stable', summary: 'No longer dying', helps: true },
  { id: 'staggered', summary: 'One action a turn, so no full attack' },
  { id: 'stunned', summary: 'No actions; −2 AC and no Dexterity', bonuses: exposed, ...inert },
  { id: 'unconscious', summary: 'Out cold, and helpless', ...inert },
];
