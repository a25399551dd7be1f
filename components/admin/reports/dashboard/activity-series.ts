/** From the bottom of a bar up. The two differ in lightness, not in hue alone. */
export const SERIES = [
  { key: 'confirmed', color: 'var(--color-wine)' },
  { key: 'pending', color: 'var(--color-rose)' },
] as const
