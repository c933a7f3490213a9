import { LIVING_ONLY } from '../../sheet/nature';
import type { SpellValues } from '../../sheet/sheet';

// What the book says of a spell by its name, where lists and older files are silent.

type Facts = Partial<Pick<SpellValues, 'damageType' | 'ignoresSr' | 'descriptors'>>;

const WOUNDS = ['light', 'moderate', 'serious', 'critical'];
const woundSpells = (verb: string): string =>
  WOUNDS.map((grade) => `${verb} ${grade} wounds, mass ${verb} ${grade} wounds`).join(', ');

const DAMAGE_TYPES = {
  acid: 'acid splash, acid arrow, acid fog',
  cold: 'ray of frost, cone of cold, polar ray, chill metal, freezing sphere',
  electricity:
    'shocking grasp, lightning bolt, call lightning, call lightning storm, chain lightning',
  fire: `burning hands, scorching ray, flaming sphere, fireball, wall of fire, delayed blast fireball,
    fire storm, meteor swarm, incendiary cloud, heat metal, produce flame, flame blade`,
  sonic: 'sound burst, shout, greater shout',
  force: 'magic missile, spiritual weapon, blade barrier',
  'fire and divine': 'flame strike',
  divine: 'holy smite, unholy blight, searing light',
  positive: `disrupt undead, heal, mass heal, ${woundSpells('cure')}`,
  negative: `harm, ${woundSpells('inflict')}`,
};

const DESCRIPTORS = {
  death:
    'power word kill, slay living, circle of death, finger of death, destruction, wail of the banshee',
  fear: 'bane, phantasmal killer, weird, cause fear, doom, fear, scare',
  'mind-affecting': `detect thoughts, color spray, hypnotic pattern, rainbow pattern, phantasmal killer,
    weird, cause fear, doom, fear, scare`,
  charm: 'charm person, charm monster, charm animal',
  poison: 'stinking cloud, cloudkill, poison',
  sleep: 'sleep, deep slumber',
  [LIVING_ONLY]: `command, sleep, deep slumber, suggestion, charm monster, hold monster, power word kill,
    phantasmal killer, cause fear, doom, blindness/deafness, ghoul touch, vampiric touch, slay living,
    circle of death, horrid wilting, wail of the banshee, chill touch`,
};

const PAST_RESISTANCE = `alarm, sanctuary, dispel magic, greater dispel magic, mage's disjunction,
  acid splash, acid arrow, acid fog, mage armor, grease, obscuring mist, glitterdust, web, fog cloud,
  stinking cloud, sleet storm, black tentacles, cloudkill, wall of stone, incendiary cloud, gate,
  detect magic, detect thoughts, light, dancing lights, darkness, deeper darkness, daylight, consecrate,
  wall of force, entangle, gaseous form, transmute rock to mud, transmute mud to rock, reverse gravity,
  protection from evil, protection from good, major image`;

const namesIn = (list: string): string[] => list.split(/,\s+/);

export const SPELL_FACTS = new Map<string, Facts>();

function note(names: string, more: (known: Facts) => Facts): void {
  for (const name of namesIn(names)) {
    const known = SPELL_FACTS.get(name) ?? {};
    SPELL_FACTS.set(name, { ...known, ...more(known) });
  }
}

for (const [damageType, names] of Object.entries(DAMAGE_TYPES)) note(names, () => ({ damageType }));
for (const [word, names] of Object.entries(DESCRIPTORS))
  note(names, ({ descriptors }) => ({
    descriptors: descriptors ? `${descriptors}, ${word}` : word,
  }));
note(PAST_RESISTANCE, () => ({ ignoresSr: true }));
