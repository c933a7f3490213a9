const TAB_STOPS =
  ':is(button, input, select, textarea, summary, [tabindex]):not([tabindex="-1"], :disabled)';

/** What Tab visits inside an element, in order. */
export function tabStops(within: Element): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(TAB_STOPS)].filter((stop) =>
    stop.checkVisibility(),
  );
}
