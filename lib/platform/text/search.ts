import { fold, simplify } from './fold'

const PHONE_LIKE = /^[\d\s+()/.-]*\d[\d\s+()/.-]*$/
const MAX_TERMS = 8

/** Replaces %, _ and \ with look-alikes, in stored text and queries alike, as Prisma does not escape them for LIKE. */
function withoutWildcards(text: string): string {
  return text.replaceAll('%', '％').replaceAll('_', '＿').replaceAll('\\', '＼')
}

/** The value of a `searchText` column. It holds unfolded text too, since "el" would not find "samul" for Samuel. */
export function searchText(...parts: (string | null | undefined)[]): string {
  const forms = parts.flatMap((part) => (part ? [simplify(part), fold(part)] : []))
  return withoutWildcards([...new Set(forms)].join(' '))
}

/** Splits a query into terms that must all match. A phone number is one term, without its leading zeros. */
export function searchTerms(query: string): string[] {
  const folded = fold(query)
  if (PHONE_LIKE.test(folded)) {
    const digits = folded.replace('(0)', '').replace(/\D/g, '')
    return [digits.replace(/^0+(?=[1-9])/, '') || '0']
  }
  return withoutWildcards(folded).split(' ').filter(Boolean).slice(0, MAX_TERMS)
}

/** A Prisma condition on a `searchText` column. */
export function searchFilter(query: string | undefined): { AND: { searchText: { contains: string } }[] } {
  return { AND: searchTerms(query ?? '').map((term) => ({ searchText: { contains: term } })) }
}

/** Searches as `searchFilter` does, in a record that is already in memory. */
export function matchesSearch(query: string, ...parts: (string | null | undefined)[]): boolean {
  const text = searchText(...parts)
  return searchTerms(query).every((term) => text.includes(term))
}
