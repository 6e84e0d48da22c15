import type { JSX } from 'preact';
import { Button } from '../ui/button.tsx';
import { preference } from '../ui/preference.ts';

const theme = preference('theme', ['system', 'light', 'dark']);

theme.subscribe((value) => {
  document.documentElement.style.colorScheme = value === 'system' ? '' : value;
});

/** Switches between the system's theme and the other one. */
export function ThemeButton(): JSX.Element {
  function toggle(): void {
    const [own, other] = matchMedia('(prefers-color-scheme: dark)').matches
      ? (['dark', 'light'] as const)
      : (['light', 'dark'] as const);
    theme.value = theme.value === 'system' || theme.value === own ? other : 'system';
  }
  return <Button icon="theme" look="quiet" label="Switch between light and dark" onClick={toggle} />;
}
