export const STRENGTHS = ['weak', 'fair', 'strong'] as const
export type Strength = (typeof STRENGTHS)[number]

const KINDS = [/\p{Ll}|\p{Lo}/u, /\p{Lu}/u, /\p{N}/u, /[^\p{L}\p{N}]/u]

/** Rates a password mostly by its length. It needs no word list, because the server refuses common ones. */
export function passwordStrength(password: string): Strength {
  const characters = [...password]
  const kinds = KINDS.filter((kind) => kind.test(password)).length
  // Repeating a few characters adds little.
  const length = Math.min(characters.length, new Set(characters).size * 2)
  if (length < 9 || /^\p{N}+$/u.test(password)) return 'weak'
  return length + 2 * kinds >= 20 ? 'strong' : 'fair'
}
