import { usePathname, useSearchParams } from 'next/navigation'
import { useEffect } from 'react'
import { z } from 'zod'
import { wholeNumber } from '@/lib/platform/validation/fields'
import { rememberList } from './last-list'

const pageNumber = wholeNumber(z.number().min(1).max(1_000_000)).catch(1)

export interface UrlFilters<Filters> {
  filters: Filters
  isFiltered: boolean
  page: number
  /** Changes the given filters and returns to the first page. */
  setFilters(changes: Partial<Filters>): void
  clearFilters(): void
  setPage(page: number): void
}

/** Keeps a list's filters and page in the URL. Each field of the schema needs a `.catch(default)`. */
export function useUrlFilters<Filters extends Record<string, string>>(
  schema: z.ZodType<Filters>,
): UrlFilters<Filters> {
  const pathname = usePathname()
  const params = useSearchParams()
  const defaults = schema.parse({})
  const filters = schema.parse(Object.fromEntries(params))

  useEffect(() => rememberList(String(params) ? `${pathname}?${params}` : pathname), [pathname, params])

  function write(changes: Record<string, string | undefined>, page = 1): void {
    // A delayed search must not land on the screen that was opened meanwhile.
    if (location.pathname !== pathname) return
    const url = new URL(location.href)
    for (const [name, value] of Object.entries({ ...changes, page: page > 1 ? String(page) : undefined })) {
      if (value === undefined || value === defaults[name]) url.searchParams.delete(name)
      else url.searchParams.set(name, value)
    }
    // Next picks up `replaceState` without asking the server for the page again.
    history.replaceState(null, '', url)
  }

  return {
    filters,
    isFiltered: Object.keys(defaults).some((name) => filters[name] !== defaults[name]),
    page: pageNumber.parse(params.get('page')),
    setFilters: (changes) => write(changes),
    clearFilters: () => write(defaults),
    setPage: (page) => write({}, page),
  }
}
