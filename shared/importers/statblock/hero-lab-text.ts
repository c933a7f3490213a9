const RULED_HEADING = /\n-{4,}\nSpecial Abilities\n-{4}/;

/** Hero Lab gives each special ability a line of its own, and not all have an "(Ex)" to end the one before. */
export function withAbilitiesApart(text: string): string {
  return text.replace(/(?<=\nSpecial Abilities\n)[^]*/, (section) =>
    section.replace(/\.\n(?=\p{Lu})/gu, '.\n----\n'),
  );
}

/** Elsewhere a new line can be the next paragraph of the same ability. */
export function isHeroLabText(text: string): boolean {
  return RULED_HEADING.test(text);
}
