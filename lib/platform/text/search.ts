import { fold, simplify } from './fold'

const PHONE_LIKE = /^[\d\s+()/.-]*\d[\d\s+()/.-]*$/
const MAX_TERMS = 8

/** Prisma passes %, _ and \ to LIKE as they are, so both sides hold look-alikes instead. */
function withoutWildcards(text: string): string {
  return text.replaceAll('%', '％').replaceAll('_', '＿').replaceAll('\\', '＼')
}

/** What to store in a `searchText` column. It holds both forms, so that "el" still finds Samuel. */
export function searchText(...parts: (string | null | undefined)[]): string {
  const forms = parts.flatMap((part) => (part ? [simplify(part), fold(part)] : []))
  return withoutWildcards([...new Set(forms)].join(' '))
}

/** Each term must occur in a record's search text. A phone number is one term, without its dialling prefix. */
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

/** The same search, for a list that is already in memory. */
export function matchesSearch(query: string, ...parts: (string | null | undefined)[]): boolean {
  const text = searchText(...parts)
  return searchTerms(query).every((term) => text.includes(term))
}
