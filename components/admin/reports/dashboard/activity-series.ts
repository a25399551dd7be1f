/** The parts of a bar, from the bottom up. Their colours differ in lightness, so they need no colour vision. */
export const SERIES = [
  { key: 'confirmed', color: 'var(--color-wine)' },
  { key: 'pending', color: 'var(--color-rose)' },
] as const
