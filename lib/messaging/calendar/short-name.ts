import { cleanLine } from '@/lib/platform/text/clean'

/** "Anna Maria Beispiel" becomes "Anna B.": enough for her therapist, and little for anyone else. */
export function shortName(name: string): string {
  const [first = '', ...rest] = cleanLine(name).split(' ')
  // Skip the Arabic article, which would give half of all family names the same initial.
  const initial = /\p{L}/u.exec(rest.at(-1)?.replace(/^ال(?=..)/, '') ?? '')?.[0]
  return initial ? `${first} ${initial}.` : first
}
