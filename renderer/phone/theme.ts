import { recall, remember } from './remembered';

const { dataset } = document.documentElement;

/** The phone's own setting, until the player chooses. */
export function followTheme(): void {
  const light = matchMedia('(prefers-color-scheme: light)');
  const apply = (): void => {
    dataset.theme = recall('theme') ?? (light.matches ? 'light' : 'dark');
  };
  light.addEventListener('change', apply);
  apply();
}

export function switchTheme(): void {
  dataset.theme = dataset.theme === 'dark' ? 'light' : 'dark';
  remember('theme', dataset.theme);
}
