import { leftToGm } from '../../../actions/nodes/manual';
import { sentenceOf } from '../../../actions/reading/sentence';
import { actsOnTargets } from '../../../actions/writing/short-form';
import { spellKey } from '../../../features/library/catalogue';
import { flattened, itemsIn, numberAt } from '../../../features/records/scan';
import { readOnce } from '../../../features/sheets/fight-fields';
import { readSpell } from '../../../features/sheets/sheets';
import { MAX_NAME } from '../../../kernel/forms/form';
import { asTargets, originOf } from '../../../kernel/model/action';
import type { Spell } from '../../../kernel/model/combatant';
import { oncePer } from '../../../kernel/once';
import type { Ability } from '../../../kernel/rules/combat';
import type { Ruleset } from '../../../kernel/rules/ruleset';
import type { World } from '../../../kernel/rules/world';
import { capitalised, comparable, shortened } from '../../../kernel/text';
import { type BookSpell, bookSpell } from '../content/spells';
import { detailsOf, sheetForm } from '../sheet/sheet';
import { dispelBonus } from '../sheet/spells';
import { warded } from './warding';

const ITEM = /^(?:(\d+) )?(potion|oil|scroll|wand)s? of (.+?)(?: ?\((.*)\))?$/i;
const FULL_WAND = 50;
const SPOKEN = ['scroll', 'wand'];
const FULL_CASTERS = ['wizard', 'cleric', 'druid'] as const;
const PROVOKES: Record<string, Ability['provokes']> = {
  potion: { does: 'drinks a potion' },
  oil: { does: 'applies an oil' },
  scroll: { does: 'reads a scroll', ifStruck: 'a reader who was hit needs a concentration check' },
};

interface Item {
  kind: string;
  spellName: string;
  /** Copies, or a wand's charges. */
  most: number;
  casterLevel: number | null;
}

/** "2 potions of haste", "scroll of fly (2)", "wand of magic missile (CL 3rd, 20 charges)". */
const carried = readOnce((stats): Item[] =>
  itemsIn(flattened(sheetForm.read(stats).gear.replaceAll('\n', ';'))).flatMap((printed) => {
    const [, copies, named, spellName, remark = ''] =
      ITEM.exec(printed.replace(/^and |\*/g, '')) ?? [];
    if (!named || !spellName) return [];
    const kind = named.toLowerCase();
    const counted =
      numberAt(/(?:^|[,;] ?)(\d+)(?: charges?)?(?:$|[,;])/i, remark) ??
      (copies ? Number(copies) : null);
    return {
      kind,
      spellName,
      most: counted ?? (kind === 'wand' ? FULL_WAND : 1),
      casterLevel: numberAt(/\bcl ?(\d{1,2})/i, remark),
    };
  }),
);

const starterIn = oncePer((ruleset: Ruleset) =>
  oncePer((starter: BookSpell): Spell => ({ id: '', ...readSpell(ruleset, starter.values()) })),
);

/** The bearer's own version of the spell, or else the starter, at the lowest level of a full caster. */
function spellNamed(world: World, id: string, name: string): Spell | undefined {
  const starter = bookSpell(name);
  const level = Math.min(...FULL_CASTERS.map((each) => starter?.levels().get(each) ?? Infinity));
  const own = world.sheet(id).spells.find((each) => spellKey(each.name) === spellKey(name));
  const spell = own ?? (starter && starterIn(world.ruleset)(starter));
  return spell && (Number.isFinite(level) ? { ...spell, level } : spell);
}

/** A bard, a paladin and their like reach a new level of spells every three caster levels. */
function leastCasterLevel(name: string, level: number): number {
  const levels = bookSpell(name)?.levels();
  const isSlow = levels && !FULL_CASTERS.some((each) => levels.has(each));
  return Math.max(1, isSlow ? 3 * level - 2 : 2 * level - 1);
}

/** An item casts at its own caster level, the least for the spell unless one is printed, and at the least DC. */
export function itemsOf(world: World, id: string): Ability[] {
  const abilities = carried(world, id).map(
    ({ kind, spellName, most, casterLevel: printed }, place, all): Ability => {
      const isSecond = all
        .slice(0, place)
        .some(
          (other) =>
            other.kind === kind && other.spellName === spellName && other.casterLevel !== printed,
        );
      const grade = isSecond ? `, ${printed === null ? 'least' : `CL ${printed}`}` : '';
      const name = shortened(`${capitalised(kind)} of ${spellName}${grade}`, MAX_NAME);
      const abilityId = comparable(name)
        .replace(/[^\p{L}\d]+/gu, '-')
        .slice(0, 50);
      const common = {
        id: abilityId,
        name,
        uses: { kind: 'charges', most, poolId: abilityId },
        recharge: null,
        ...(SPOKEN.includes(kind) && { barredBy: ['silenced'] }),
        ...(PROVOKES[kind] && { provokes: PROVOKES[kind] }),
      } as const;
      const spell = spellNamed(world, id, spellName);
      if (!spell) {
        const performance = {
          action: [leftToGm(`what ${spellName} does`)],
          origin: originOf(name),
          targets: [],
        };
        return {
          ...common,
          summary: 'Its spell is left to you',
          targets: 'none',
          performance: () => performance,
        };
      }
      const casterLevel = printed ?? leastCasterLevel(spellName, spell.level);
      const dc = 10 + spell.level + Math.floor(spell.level / 2);
      const { range, summary } = detailsOf(spell);
      const isOwn = kind === 'potion' || range === 'personal';
      return {
        ...common,
        summary: [
          `Caster level ${casterLevel}`,
          sentenceOf(world.ruleset, spell.action, { casterLevel, dc }),
          summary,
        ]
          .filter(Boolean)
          .join(' · '),
        targets: isOwn ? 'none' : actsOnTargets(spell.action) ? 'required' : 'optional',
        performance(targetIds) {
          const origin = originOf(spell.name, {
            sourceId: id,
            casterLevel,
            spellLevel: spell.level,
            dc,
          });
          const action =
            dispelBonus(spell) === null
              ? spell.action
              : [leftToGm(`the dispel check, at caster level ${casterLevel}`)];
          return warded(world, spell, {
            action,
            origin,
            targets: asTargets(isOwn ? [id] : targetIds),
            results: { isMelee: range === 'touch' },
          });
        },
      };
    },
  );
  return abilities.filter(
    (each, index) => abilities.findIndex((other) => other.id === each.id) === index,
  );
}
