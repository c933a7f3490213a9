import { DEFENSE, penalty, UNTYPED } from '../../../actions/numbers/bonuses';
import { DEAD } from '../../../kernel/engine/reader';
import { labelled, worded } from '../../../kernel/forms/form';
import type { Condition } from '../../../kernel/rules/ruleset';

export const BONUS_STATS = labelled({
  [DEFENSE]: 'AC',
  attack: 'Attack rolls',
  saves: 'All saves',
  fortitude: 'Fortitude',
  reflex: 'Reflex',
  will: 'Will',
  skills: 'Skill and ability checks',
  concentration: 'Concentration',
  initiative: 'Initiative',
});

export const BONUS_TYPES = worded([
  UNTYPED,
  'alchemical',
  'armor',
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
  'size',
]);

export const STACKING_BONUS_TYPES = [UNTYPED, 'dodge', 'circumstance'];

const unnerved = penalty(2, 'attack', 'saves', 'skills');
const exposed = penalty(2, DEFENSE);
const inert = { incapacitates: true };

/** The base game's 34, and two more that the magic rules lean on. */
export const CONDITIONS: Condition[] = [
  { id: 'bleed', summary: 'Loses hit points each turn until treated' },
  { id: 'blinded', summary: '−2 AC; every foe is concealed', bonuses: exposed },
  { id: 'broken', summary: 'An item that works badly' },
  { id: 'confused', summary: 'Acts at random' },
  { id: 'cowering', summary: 'No actions; −2 AC', bonuses: exposed, ...inert },
  { id: 'dazed', summary: 'No actions', ...inert },
  { id: 'dazzled', summary: '−1 to attack', bonuses: penalty(1, 'attack') },
  { id: DEAD, summary: 'Takes no turns' },
  { id: 'deafened', summary: '−4 initiative', bonuses: penalty(4, 'initiative') },
  { id: 'disabled', summary: 'One action a turn, and effort costs a hit point' },
  { id: 'disarmed', summary: 'Holds no weapon' },
  { id: 'dying', summary: 'Unconscious and failing', ...inert },
  {
    id: 'energy drained',
    summary: '−1 on most rolls',
    bonuses: penalty(1, 'attack', 'saves', 'skills'),
  },
  {
    id: 'entangled',
    summary: '−2 to attack; casting takes concentration',
    bonuses: penalty(2, 'attack'),
  },
  { id: 'exhausted', summary: 'Half speed; −6 Strength and Dexterity' },
  { id: 'fascinated', summary: 'Does nothing but watch', ...inert },
  { id: 'fatigued', summary: 'Cannot run; −2 Strength and Dexterity' },
  { id: 'flat-footed', summary: 'No Dexterity bonus to AC' },
  { id: 'frightened', summary: 'Flees; −2 on attacks, saves and checks', bonuses: unnerved },
  {
    id: 'grappled',
    summary: '−2 to attack; casting takes concentration',
    bonuses: penalty(2, 'attack'),
  },
  { id: 'helpless', summary: 'At the mercy of anyone', ...inert },
  { id: 'incorporeal', summary: 'Has no body for most attacks to hit' },
  { id: 'invisible', summary: 'Cannot be seen' },
  { id: 'nauseated', summary: 'Can only move; cannot cast or concentrate', ...inert },
  {
    id: 'panicked',
    summary: 'Can only flee; −2 on saves and checks',
    bonuses: penalty(2, 'saves', 'skills'),
    ...inert,
  },
  { id: 'paralyzed', summary: 'Frozen in place', ...inert },
  { id: 'petrified', summary: 'Turned to stone', ...inert },
  { id: 'pinned', summary: '−4 AC; casting takes concentration', bonuses: penalty(4, DEFENSE) },
  { id: 'prone', summary: 'Easier to hit up close, harder from afar' },
  { id: 'shaken', summary: '−2 on attacks, saves and checks', bonuses: unnerved },
  { id: 'sickened', summary: '−2 on attacks, damage, saves and checks', bonuses: unnerved },
  { id: 'silenced', summary: 'Cannot cast spells that are spoken' },
  { id: 'stable', summary: 'No longer dying' },
  { id: 'staggered', summary: 'One action a turn' },
  { id: 'stunned', summary: 'No actions; −2 AC', bonuses: exposed, ...inert },
  { id: 'unconscious', summary: 'Out cold', ...inert },
];
