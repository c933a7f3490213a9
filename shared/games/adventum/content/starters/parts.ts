import type { Part } from '../../sheet/sheet';

function part(name: string, tier: number, does: Part['does'], dice = '', passive = false): Part {
  return { name, tier, does, dice, passive };
}

/** The effects that the example spells are crafted from. */
export const PARTS = {
  spark: part('Spark', 1, 'damage', '1d6'),
  frost: part('Frostbite', 2, 'damage', '1d10'),
  thunder: part('Thunderclap', 3, 'damage', '2d8'),
  quake: part('Quake', 5, 'damage', '4d8'),
  salve: part('Salve', 2, 'healing', '1d8'),
  spring: part('Wellspring', 4, 'healing', '3d6'),
  chalk: part('Chalk Ring', 2, 'ward', '1d4'),
  mirror: part('Mirror Hide', 4, 'ward', '1d6'),
  feather: part('Light as Down', 1, 'other', '', true),
  owl: part('Owl Eyes', 1, 'other', '', true),
  shove: part('Shove', 1, 'other'),
  voice: part('Carried Voice', 2, 'other'),
  sting: part('Wasp Sting', 1, 'damage', '1d4+1'),
  lye: part('Lye', 3, 'damage', '3d4+1'),
  forge: part('Forge Heat', 4, 'damage', '3d8'),
  comet: part('Comet', 6, 'damage', '5d8'),
  poultice: part('Poultice', 1, 'healing', '1d4'),
  tonic: part('Tonic', 3, 'healing', '2d6'),
  dawn: part('Daybreak', 5, 'healing', '4d8'),
  salt: part('Pinch of Salt', 1, 'ward', '1d2'),
  iron: part('Cold Iron', 5, 'ward', '2d4'),
};
