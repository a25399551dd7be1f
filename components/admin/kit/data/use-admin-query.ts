import { keepPreviousData, useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query'
import { useLocale } from 'next-intl'
import { adminPage, adminRequest } from '@/lib/api/admin-client'
import type { RequestOptions } from '@/lib/platform/http/client'
import { BACKGROUND_HEADER } from '@/lib/platform/http/headers'
import type { Page } from '@/lib/platform/http/page'

export const PAGE_SIZE = 25

interface QueryOptions {
  query?: RequestOptions['query']
  enabled?: boolean
  /** Never shown from the cache: for what guests and colleagues change all day. */
  fresh?: boolean
  /** Loads again at this interval. The repeats do not keep an idle sign-in alive. */
  refreshMs?: number
  /** Leaves the last result in view while another `query` loads. */
  keepPrevious?: boolean
  /** For a call that may take longer than usual. */
  patience?: Pick<RequestOptions, 'timeoutMs' | 'retries'>
}

/** By segment, so that `bookings` also stands for `bookings/7`. */
function keyOf(path: string): string[] {
  return path.split('/')
}

function useLoad<T>(
  load: (path: string, options: RequestOptions) => Promise<T>,
  path: string,
  { query, enabled, fresh, refreshMs, keepPrevious, patience }: QueryOptions,
  shape: 'reply' | 'page',
): UseQueryResult<T> {
  // Replies hold texts in the caller's language.
  const locale = useLocale()
  return useQuery({
    queryKey: [...keyOf(path), { query, locale, shape }],
    queryFn({ client, queryKey }) {
      const state = client.getQueryState(queryKey)
      const isRepeat = refreshMs && (state?.dataUpdatedAt || state?.errorUpdatedAt)
      return load(path, { ...patience, query, headers: isRepeat ? { [BACKGROUND_HEADER]: '1' } : undefined })
    },
    enabled,
    refetchInterval: refreshMs,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    ...(fresh && { staleTime: 0, gcTime: 0 }),
  })
}

/** Reads `/api/admin/{path}`. */
export function useAdminQuery<T>(path: string, options: QueryOptions = {}): UseQueryResult<T> {
  return useLoad(adminRequest<T>, path, options, 'reply')
}

/** Reads one page of a list, counted from 1, with the total. */
export function useAdminPage<T>(
  path: string,
  { page = 1, pageSize = PAGE_SIZE, ...options }: QueryOptions & { page?: number; pageSize?: number } = {},
): UseQueryResult<Page<T>> {
  const query = { ...options.query, limit: pageSize, offset: (page - 1) * pageSize }
  return useLoad(adminPage<T>, path, { keepPrevious: true, ...options, query }, 'page')
}

/** Loads the queries under these paths again; those out of view do so when next shown. */
export function useReload(): (paths: string[]) => Promise<unknown> {
  const cache = useQueryClient()
  return (paths) => Promise.all(paths.map((path) => cache.invalidateQueries({ queryKey: keyOf(path) })))
}
