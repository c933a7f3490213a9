import type { RuleNote } from '../../../kernel/rules/presentation';

export const SPELL_REFERENCE: RuleNote[] = [
  {
    id: 'spells-on-blows',
    title: 'Spells that change a blow',
    text: 'A spell on a weapon counts for that weapon alone. A mirror image takes a hit by lot, and vanishes on a miss by 5 or less. A fire shield or an aura answers each hit in melee. Mage armor and shield hold against an incorporeal touch. Invisibility and true strike count only for the first blow of a full attack.',
    where: 'Asked as the spell or the blow lands. The effect’s chip says what it gives',
    ruling:
      'Of several weapons with one name, the spell is on the first. Guidance goes to the next attack, save or check that its bearer rolls.',
  },
  {
    id: 'sizes-and-shapes',
    title: 'Sizes and shapes',
    text: 'A change of size moves space, reach, CMB, CMD and weapon dice, and several do not add up. A polymorph gives its scores and natural armor for a subject of any size, and melds armor and shield. Dragons, elementals and the creatures that a spell names bring their attacks and speed.',
    where: 'Asked as the spell lands. The shape’s attacks take the place of the sheet’s',
    ruling:
      'With gear melded, AC starts from the sheet’s touch AC. Gear is read for enhancements, amulets, bracers and armor that slows flight. A blank base attack is worked out from casting classes. A token grows to whichever side has room.',
  },
  {
    id: 'kept-up',
    title: 'Spells that are kept up',
    text: 'A spell that lasts by concentration ends when its caster stops, casts another, cannot act, or fails the check after damage. Any rounds that follow run from then.',
    where: 'Stop concentrating, on the turn card and beside its effect',
    ruling: 'A weapon attack does not end it by itself.',
  },
  {
    id: 'wards',
    title: 'Wards',
    text: 'A sanctuary asks each attacker for its save. Protection from an alignment keeps off its summoned creatures and its control, and gives a new save against control that is at work. Shield other, spell immunity and spell turning apply as a blow or a spell arrives. An antimagic field, calm emotions and the like suspend other effects, whose timers run on.',
    where: 'Asked as it happens. A suspended effect says so on the sheet',
    ruling:
      'Control is a charm, or a compulsion in which the caster gives orders: not hold person or sleep. A magic circle is centred on the first target that you tick.',
  },
  {
    id: 'light',
    title: 'Fog and darkness',
    text: 'Fog hides a creature 20% of the time at 5 ft, and 50% beyond that, from inside, outside or across it. Magical darkness does the same by how dark it is, unless darkvision sees through it.',
    where: 'The miss chance is rolled after a hit',
    ruling:
      'With no map, fog is 20% in melee and 50% from afar. Darkvision is read from a creature’s type, stat block or defences, and a weakness to light from its defences.',
  },
  {
    id: 'illusions',
    title: 'Illusions',
    text: 'Whoever interacts with a figment gets a Will save. A shadow spell copies another at its own DC, and whoever disbelieves it takes only a share of the damage.',
    where: 'Will to disbelieve, among the caster’s actions. Copies, in the cast form',
    ruling: 'A shadow spell from a scroll, and the numbers of a shadow creature, are left to you.',
  },
  {
    id: 'remedies',
    title: 'Remedies and raising the dead',
    text: 'Remove curse, remove disease and neutralize poison are a caster level check against the DC of each affliction. Break enchantment is against 11 + its caster level. Raise dead leaves 1 hit point a Hit Die and two negative levels, and resurrection all hit points and one.',
    where: 'The cast form lists the dead for a spell that can reach them',
    ruling:
      'Whoever would die of those negative levels loses 2 Constitution instead. A negative level with no timer and no save counts as permanent. How long someone has been dead, and of what, is left to you.',
  },
  {
    id: 'summons',
    title: 'Summoned creatures',
    text: 'A summoned creature is on its summoner’s side and acts on their count. It leaves when it drops, or when the spell ends or is dispelled. It is never a party member, and neither takes nor gives XP.',
    where: 'Asked as the spell lands',
    ruling:
      'Any creature of the library can be named. A beast from summon monster is celestial for a good caster and fiendish for an evil one, and has their alignment. For a neutral caster, the party’s are celestial and the foes’ fiendish.',
  },
  {
    id: 'areas',
    title: 'Lasting areas',
    text: 'A web, fog, wall or cloud stays on the field until it ends. It acts on whoever enters it, or starts a turn in it, as its spell says, and may be difficult terrain. An aura moves with its bearer. A glyph or a symbol lies idle and hidden until it is set off, and its time runs from then.',
    where: 'Who is in …, Set off … and Break free of …, beside the effect on the sheet',
    ruling:
      'An area that was aimed on the map knows who is inside. Otherwise those who were its targets are, until you say otherwise. A token halts where an area catches it. An aura follows a walk or a shove, and not a token that is lifted. A symbol’s 150 hit points count those who save too.',
  },
];
