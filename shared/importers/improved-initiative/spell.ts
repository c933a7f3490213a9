import { z } from 'zod';
import { blankSpell, type SpellRecord } from '../../features/records/records';
import { integer, listOf, name, text } from './fields';

export const spellSchema = z
  .object({
    Name: name,
    Level: integer,
    School: text,
    Classes: listOf(name),
    CastingTime: text,
    Components: text,
    Range: text,
    Duration: text,
    Description: text,
  })
  .transform(({ Level: level, ...spell }): SpellRecord => ({
    ...blankSpell(spell.Name),
    school: spell.School.toLowerCase() || null,
    level,
    levels: Object.fromEntries(
      level === null ? [] : spell.Classes.map((each) => [each.toLowerCase(), level]),
    ),
    castingTime: spell.CastingTime || null,
    components: spell.Components || null,
    range: spell.Range || null,
    duration: spell.Duration || null,
    summary: spell.Description || null,
  }));
