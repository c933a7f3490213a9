import type { Values } from '../../../../kernel/forms/field';
import type { SideEffect } from '../../sheet/settings';
import type { Details, Part } from '../../sheet/sheet';
import { PARTS } from './parts';

function spell(
  name: string,
  range: Details['range'],
  parts: Part[],
  summary: string,
  flaws: Values = {},
): Values {
  return { name, range, parts, summary: `Example. ${summary}`, ...flaws };
}

function quirk(label: string, does: SideEffect['does'], more: Partial<SideEffect> = {}): Values {
  return { quirks: [{ label, does, ...more }] };
}

const WILD = { wild: true };
const { spark, frost, thunder, quake, salve, spring, chalk, mirror } = PARTS;
const { feather, owl, shove, voice } = PARTS;
const { sting, lye, forge, comet, poultice, tonic, dawn, salt, iron } = PARTS;

// prettier-ignore
export const SPELLS = {
  cinders: spell('Spit Cinders', 'thrown', [spark], 'A mouthful of hot grit'),
  kettle: spell('Kettle Thunder', 'thrown', [thunder], 'A bang that rattles teeth'),
  handshake: spell('Cold Handshake', 'touch', [frost], 'A greeting that numbs to the elbow'),
  door: spell('Slammed Door', 'sight', [thunder, shove], 'Noise, and a push to go with it'),
  cellar: spell('Cellar Collapse', 'remote', [quake], 'Brings the roof down, from a safe way off'),
  broth: spell('Hot Broth', 'thrown', [salve], 'Comfort, lobbed across a room'),
  coat: spell('Looking-glass Coat', 'touch', [mirror], 'Spells glance off a bright skin'),
  glaze: spell('Glaze', 'touch', [mirror], 'A fired shell against magic'),
  tucked: spell('Tucked In', 'touch', [salve, chalk], 'Mends a friend, and wards them too'),
  dandelion: spell('Dandelion Step', 'touch', [feather], 'Falls become drifts'),
  prowl: spell('Rooftop Prowl', 'touch', [feather, owl], 'Soft feet and night sight'),
  word: spell('Word in Your Ear', 'remote', [voice], 'A whisper that crosses a town'),

  storm: spell('Pocket Storm', 'sight', [spark], 'Weather that will not be house-trained', WILD),
  fountain: spell('Burst Fountain', 'sight', [spring], 'Much healing, and no telling what else', WILD),
  honey: spell('Honey and Thread', 'touch', [salve], 'Stitches that leave the healer aglow', quirk('Light', 'light')),
  sorry: spell('Sorry, Sorry', 'thrown', [frost], 'Takes back a little of its own harm', quirk('Unintended Healing', 'heal', { dice: '1d4' })),
  cautery: spell('Cautery', 'touch', [spring], 'It stings before it helps', quirk('Arcane Burn', 'burn', { dice: '1d6' })),
  nail: spell('Bent Nail', 'sight', [frost], 'Flies true, but sends the next spell astray', quirk('Misdirection', 'misdirect')),
  fork: spell('Forked Tongue', 'thrown', [spark], 'Always finds someone else as well', quirk('Second target', 'second')),
  knot: spell('Bag of Cats', 'thrown', [spark, shove], 'Two more surprises every time', quirk('Complex', 'complex')),
  onion: spell('Onion Ring', 'touch', [chalk], 'A ward that everyone notices', quirk('Reek', 'text', { text: 'Every eye nearby waters' })),

  pinch: spell('Spiteful Pinch', 'touch', [sting], 'Small, sharp and personal'),
  hornet: spell('Hornet by Post', 'remote', [sting], 'A sting for someone far away'),
  washday: spell('Washday', 'thrown', [lye], 'A pailful of something caustic'),
  sleet: spell('Sleet and Embers', 'sight', [frost, spark], 'Freezes, then scorches'),
  brand: spell('Hot Thumbprint', 'touch', [forge], 'A touch as hot as a horseshoe'),
  chimney: spell('Chimney Fire', 'remote', [forge, thunder], 'Heat and a bang in a distant room'),
  wish: spell('Unkind Wishing Star', 'sight', [comet], 'It falls where the caster points'),
  kiss: spell('Kiss It Better', 'touch', [poultice], 'Enough for a scrape'),
  wave: spell('Cheering Wave', 'sight', [tonic], 'Mends a friend across a field'),
  parcel: spell('Parcel from Home', 'remote', [salve], 'Healing for someone far away'),
  cockcrow: spell('Cockcrow', 'touch', [dawn], 'A great deal of healing at once'),
  shoulder: spell('Over the Shoulder', 'thrown', [salt], 'Takes a little off each magical hit'),
  hopscotch: spell('Hopscotch', 'sight', [chalk], 'A ward drawn from a distance'),
  horseshoe: spell('Horseshoe over the Door', 'remote', [iron], 'A strong ward for an absent friend'),
  braces: spell('Belt and Braces', 'touch', [chalk, iron], 'Two wards, and both count'),
  picnic: spell('Salted Picnic', 'thrown', [tonic, salt], 'Mends a friend, and leaves a slight ward'),
  candle: spell('Candle in the Window', 'remote', [dawn, mirror], 'Heals and wards someone far from home'),

  firework: spell('Damp Firework', 'thrown', [forge], 'Burns well, with a surprise every time', WILD),
  scarecrow: spell('Scarecrow Coat', 'thrown', [iron], 'A strong ward with a side effect of its own', WILD),
  sky: spell('Pull Down the Sky', 'remote', [comet, quake], 'Ruin from afar, and something unplanned', WILD),
  round: spell('Another Round', 'thrown', [tonic], 'Heals the target, and a neighbour too', quirk('Second target', 'second')),
  halo: spell('Borrowed Halo', 'sight', [mirror], 'A ward that leaves its caster aglow', quirk('Light', 'light')),
  vinegar: spell('Vinegar in the Cut', 'sight', [lye], 'Burns a little more, past any armor', quirk('Arcane Burn', 'burn', { dice: '1d4' })),
  lining: spell('Warm Lining', 'touch', [salt], 'A slight ward that also heals', quirk('Unintended Healing', 'heal', { dice: '1d4' })),
  echo: spell('Clap and Echo', 'sight', [thunder], 'Strikes the target, and a neighbour too', quirk('Second target', 'second')),
  posset: spell('Spilled Posset', 'thrown', [dawn], 'Heals well, but sends the next spell astray', quirk('Misdirection', 'misdirect')),
};
