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
};
