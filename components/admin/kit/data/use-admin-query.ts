import { keepPreviousData, useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query'
import { useLocale } from 'next-intl'
import { type AdminRead, sendAsUser } from '@/lib/api/admin-client'
import type { InputOf, OptionsArgument, ReplyOf } from '@/lib/platform/http/calls'
import { endpointOf, type Reply, type RequestOptions, type SendOptions } from '@/lib/platform/http/client'
import { BACKGROUND_HEADER, TOTAL_COUNT_HEADER } from '@/lib/platform/http/headers'
import type { Page } from '@/lib/platform/http/page'

export const PAGE_SIZE = 25

interface QueryOptions {
  enabled?: boolean
  /** Never shown from the cache: for what guests and colleagues change all day. */
  fresh?: boolean
  /** Loads again at this interval. The repeats do not keep an idle sign-in alive. */
  refreshMs?: number
  /** Leaves the last result in view while another `query` loads. */
  keepPrevious?: boolean
  /** Of the record that the reply is derived from. The query loads again when it changes. */
  version?: number
  /** For a call that may take longer than usual. */
  patience?: Pick<SendOptions, 'timeoutMs' | 'retries'>
}

/** By segment, so that `bookings` also stands for `bookings/7`. */
function keyOf(path: string): string[] {
  return path.split('/')
}

interface PageOptions extends QueryOptions {
  /** Counted from 1. */
  page?: number
  pageSize?: number
}

type ListRead = { [Name in AdminRead]: ReplyOf<Name> extends unknown[] ? Name : never }[AdminRead]

function useReply<Name extends AdminRead, Data>(
  name: Name,
  {
    params,
    query,
    enabled,
    fresh,
    refreshMs,
    keepPrevious,
    version,
    patience,
  }: QueryOptions & RequestOptions,
  select: (reply: Reply<Name>) => Data,
): UseQueryResult<Data> {
  // Replies hold texts in the caller's language.
  const locale = useLocale()
  return useQuery({
    queryKey: [...keyOf(endpointOf(name, { params })).slice(3), { query, locale, version }],
    queryFn({ client, queryKey }) {
      const state = client.getQueryState(queryKey)
      const isRepeat = refreshMs && (state?.dataUpdatedAt || state?.errorUpdatedAt)
      const headers = isRepeat ? { [BACKGROUND_HEADER]: '1' } : undefined
      return sendAsUser(name, { ...patience, params, query, headers })
    },
    select,
    enabled,
    refetchInterval: refreshMs,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    ...(fresh && { staleTime: 0, gcTime: 0 }),
  })
}

export function useAdminQuery<Name extends AdminRead>(
  name: Name,
  ...[options]: OptionsArgument<InputOf<Name> & QueryOptions>
): UseQueryResult<ReplyOf<Name>> {
  return useReply(name, options ?? {}, ({ data }) => data)
}

/** Reads one page of a list, with the total. */
export function useAdminPage<Name extends ListRead>(
  name: Name,
  options: InputOf<Name> & PageOptions,
): UseQueryResult<Page<ReplyOf<Name>[number]>> {
  const { page = 1, pageSize = PAGE_SIZE } = options
  const query = { ...options.query, limit: pageSize, offset: (page - 1) * pageSize }
  return useReply(name, { keepPrevious: true, ...options, query }, ({ data, headers }) => ({
    items: data,
    total: Number(headers.get(TOTAL_COUNT_HEADER) ?? data.length),
  }))
}

/** Loads the queries under these paths again; those out of view do so when next shown. */
export function useReload(): (paths: string[]) => Promise<unknown> {
  const cache = useQueryClient()
  return (paths) => Promise.all(paths.map((path) => cache.invalidateQueries({ queryKey: keyOf(path) })))
}
