export const STRENGTHS = ['weak', 'fair', 'strong'] as const
export type Strength = (typeof STRENGTHS)[number]

const KINDS = [/\p{Ll}|\p{Lo}/u, /\p{Lu}/u, /\p{N}/u, /[^\p{L}\p{N}]/u]

/** A hint that favours length. It needs no word list: the server refuses the common passwords. */
export function passwordStrength(password: string): Strength {
  const characters = [...password]
  const kinds = KINDS.filter((kind) => kind.test(password)).length
  // Repeating a few characters adds little.
  const length = Math.min(characters.length, new Set(characters).size * 2)
  if (length < 9 || /^\p{N}+$/u.test(password)) return 'weak'
  return length + 2 * kinds >= 20 ? 'strong' : 'fair'
}
