// The names are those of starter creatures. The first list is that of the 1st-level spell.

/** What summon monster I to IX can call. */
// prettier-ignore
export const MONSTER_LISTS: string[][] = [
  [
    'Dire Rat', 'Dog', 'Dolphin', 'Eagle', 'Fire Beetle', 'Poison Frog', 'Pony', 'Viper',
  ],
  [
    'Giant Worker Ant', 'Small Air Elemental', 'Small Earth Elemental', 'Small Fire Elemental',
    'Small Water Elemental', 'Giant Centipede', 'Giant Frog', 'Giant Spider', 'Goblin Dog', 'Horse',
    'Hyena', 'Lemure', 'Octopus', 'Squid', 'Wolf',
  ],
  [
    'Giant Soldier Ant', 'Ape', 'Aurochs', 'Boar', 'Cheetah', 'Constrictor Snake', 'Crocodile',
    'Dire Bat', 'Dretch', 'Electric Eel', 'Lantern Archon', 'Leopard', 'Monitor Lizard', 'Shark',
    'Wolverine',
  ],
  [
    'Giant Drone Ant', 'Bison', 'Deinonychus', 'Dire Ape', 'Dire Boar', 'Dire Wolf',
    'Medium Air Elemental', 'Medium Earth Elemental', 'Medium Fire Elemental',
    'Medium Water Elemental', 'Giant Scorpion', 'Giant Wasp', 'Grizzly Bear', 'Hell Hound',
    'Hound Archon', 'Lion', 'Air Mephit', 'Dust Mephit', 'Earth Mephit', 'Fire Mephit',
    'Ice Mephit', 'Magma Mephit', 'Ooze Mephit', 'Salt Mephit', 'Steam Mephit', 'Water Mephit',
    'Pteranodon', 'Rhinoceros',
  ],
  [
    'Ankylosaurus', 'Babau', 'Bearded Devil', 'Bralani', 'Dire Lion', 'Large Air Elemental',
    'Large Earth Elemental', 'Large Fire Elemental', 'Large Water Elemental', 'Giant Moray Eel',
    'Kyton', 'Orca', 'Salamander', 'Woolly Rhinoceros', 'Xill',
  ],
  [
    'Dire Bear', 'Dire Tiger', 'Elasmosaurus', 'Huge Air Elemental', 'Huge Earth Elemental',
    'Huge Fire Elemental', 'Huge Water Elemental', 'Elephant', 'Erinyes', 'Giant Octopus',
    'Invisible Stalker', 'Lillend', 'Shadow Demon', 'Succubus', 'Triceratops',
  ],
  [
    'Bebilith', 'Bone Devil', 'Brachiosaurus', 'Dire Crocodile', 'Dire Shark',
    'Greater Air Elemental', 'Greater Earth Elemental', 'Greater Fire Elemental',
    'Greater Water Elemental', 'Giant Squid', 'Mastodon', 'Roc', 'Tyrannosaurus', 'Vrock',
  ],
  [
    'Barbed Devil', 'Elder Air Elemental', 'Elder Earth Elemental', 'Elder Fire Elemental',
    'Elder Water Elemental', 'Hezrou',
  ],
  [
    'Astral Deva', 'Ghaele', 'Glabrezu', 'Ice Devil', 'Nalfeshnee', 'Trumpet Archon',
  ],
];

/** What summon nature's ally I to IX can call. */
// prettier-ignore
export const NATURE_LISTS: string[][] = [
  [
    'Dire Rat', 'Dog', 'Dolphin', 'Eagle', 'Giant Centipede', 'Fire Beetle', 'Mite', 'Poison Frog',
    'Pony', 'Stirge', 'Viper',
  ],
  [
    'Giant Worker Ant', 'Small Air Elemental', 'Small Earth Elemental', 'Small Fire Elemental',
    'Small Water Elemental', 'Giant Frog', 'Giant Spider', 'Goblin Dog', 'Horse', 'Hyena',
    'Octopus', 'Squid', 'Wolf',
  ],
  [
    'Giant Soldier Ant', 'Ape', 'Aurochs', 'Boar', 'Cheetah', 'Constrictor Snake', 'Crocodile',
    'Dire Bat', 'Electric Eel', 'Giant Crab', 'Leopard', 'Monitor Lizard', 'Shark', 'Wolverine',
  ],
  [
    'Giant Drone Ant', 'Bison', 'Deinonychus', 'Dire Ape', 'Dire Boar', 'Dire Wolf',
    'Medium Air Elemental', 'Medium Earth Elemental', 'Medium Fire Elemental',
    'Medium Water Elemental', 'Giant Scorpion', 'Giant Stag Beetle', 'Giant Wasp', 'Griffon',
    'Grizzly Bear', 'Lion', 'Air Mephit', 'Dust Mephit', 'Earth Mephit', 'Fire Mephit',
    'Ice Mephit', 'Magma Mephit', 'Ooze Mephit', 'Salt Mephit', 'Steam Mephit', 'Water Mephit',
    'Owlbear', 'Pteranodon', 'Rhinoceros', 'Satyr', 'Tiger',
  ],
  [
    'Ankylosaurus', 'Cyclops', 'Dire Lion', 'Orca', 'Large Air Elemental', 'Large Earth Elemental',
    'Large Fire Elemental', 'Large Water Elemental', 'Ettin', 'Giant Moray Eel', 'Girallon',
    'Manticore', 'Woolly Rhinoceros',
  ],
  [
    'Bulette', 'Dire Bear', 'Dire Tiger', 'Elasmosaurus', 'Huge Air Elemental',
    'Huge Earth Elemental', 'Huge Fire Elemental', 'Huge Water Elemental', 'Elephant',
    'Giant Octopus', 'Hill Giant', 'Stegosaurus', 'Stone Giant', 'Triceratops',
  ],
  [
    'Brachiosaurus', 'Dire Crocodile', 'Dire Shark', 'Greater Air Elemental',
    'Greater Earth Elemental', 'Greater Fire Elemental', 'Greater Water Elemental', 'Fire Giant',
    'Frost Giant', 'Giant Squid', 'Mastodon', 'Roc', 'Tyrannosaurus',
  ],
  [
    'Cloud Giant', 'Elder Air Elemental', 'Elder Earth Elemental', 'Elder Fire Elemental',
    'Elder Water Elemental', 'Purple Worm',
  ],
  [
    'Pixie', 'Storm Giant',
  ],
];

/** Those that summon monster brings as celestial or fiendish. */
// prettier-ignore
export const TAKES_A_TEMPLATE: string[] = [
  'Dire Rat', 'Dog', 'Dolphin', 'Eagle', 'Fire Beetle', 'Poison Frog', 'Pony', 'Viper',
  'Giant Worker Ant', 'Giant Centipede', 'Giant Frog', 'Giant Spider', 'Goblin Dog', 'Horse',
  'Hyena', 'Octopus', 'Squid', 'Wolf', 'Giant Soldier Ant', 'Ape', 'Aurochs', 'Boar', 'Cheetah',
  'Constrictor Snake', 'Crocodile', 'Dire Bat', 'Electric Eel', 'Leopard', 'Monitor Lizard',
  'Shark', 'Wolverine', 'Giant Drone Ant', 'Bison', 'Deinonychus', 'Dire Ape', 'Dire Boar',
  'Dire Wolf', 'Giant Scorpion', 'Giant Wasp', 'Grizzly Bear', 'Lion', 'Pteranodon', 'Rhinoceros',
  'Ankylosaurus', 'Dire Lion', 'Giant Moray Eel', 'Orca', 'Woolly Rhinoceros', 'Dire Bear',
  'Dire Tiger', 'Elasmosaurus', 'Elephant', 'Giant Octopus', 'Triceratops', 'Brachiosaurus',
  'Dire Crocodile', 'Dire Shark', 'Giant Squid', 'Mastodon', 'Roc', 'Tyrannosaurus',
];
