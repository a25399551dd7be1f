import { keepPreviousData, useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query'
import { useLocale } from 'next-intl'
import { type AdminRead, sendAsUser } from '@/lib/api/admin-client'
import type { InputOf, OptionsArgument, ReplyOf } from '@/lib/platform/http/calls'
import type { Reply, RequestOptions, SendOptions } from '@/lib/platform/http/client'
import { BACKGROUND_HEADER, TOTAL_COUNT_HEADER } from '@/lib/platform/http/headers'
import type { Page } from '@/lib/platform/http/page'

export const PAGE_SIZE = 25

interface QueryOptions {
  enabled?: boolean
  /** Loads each time the screen opens, for data that guests and colleagues change all day. */
  fresh?: boolean
  /** Loads each time the screen opens, but not after a write. It is for a read that has a side effect. */
  once?: boolean
  /** The navigation shows the reply on every screen. It loads again after a write, but no write waits for it. */
  inShell?: boolean
  /** Loads again at this interval. The repeats do not keep an idle sign-in alive. */
  refreshMs?: number
  /** Leaves the last result in view while another `query` loads. */
  keepPrevious?: boolean
  /** The version of the record that the reply is made from. The query loads again when it changes. */
  version?: number
  /** The time limit and retries of a call that may take longer than usual. */
  limits?: Pick<SendOptions, 'timeoutMs' | 'retries'>
}

interface PageOptions extends QueryOptions {
  /** The page to read, counted from 1. */
  page?: number
  pageSize?: number
}

type ListRead = { [Name in AdminRead]: ReplyOf<Name> extends unknown[] ? Name : never }[AdminRead]

function useReply<Name extends AdminRead, Data>(
  name: Name,
  options: QueryOptions & RequestOptions,
  select: (reply: Reply<Name>) => Data,
): UseQueryResult<Data> {
  const { params, query, enabled, fresh, once, inShell, refreshMs, keepPrevious, version, limits } = options
  // The language is part of the key, because replies hold translated texts.
  const locale = useLocale()
  return useQuery({
    queryKey: [name, params, query, locale, version],
    queryFn({ client, queryKey }) {
      const state = client.getQueryState(queryKey)
      const isRepeat = refreshMs && (state?.dataUpdatedAt || state?.errorUpdatedAt)
      const headers = isRepeat ? { [BACKGROUND_HEADER]: '1' } : undefined
      return sendAsUser(name, { ...limits, params, query, headers })
    },
    select,
    enabled,
    refetchInterval: refreshMs,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    ...(fresh && { staleTime: 0, gcTime: 0 }),
    ...(once && { staleTime: 'static', gcTime: 0 }),
    meta: { inShell },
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

/**
 * Marks every query as outdated. Those in view load again at once, and the others when they are next shown.
 * With `isLeaving`, those in view wait too. A screen whose record is gone passes it, or it would flash
 * "not found" before the next one opens.
 */
export function useReload(): (options?: { isLeaving?: boolean }) => Promise<void> {
  const cache = useQueryClient()
  return ({ isLeaving } = {}) => {
    void cache.invalidateQueries({ predicate: ({ meta }) => meta?.inShell === true })
    return cache.invalidateQueries({
      predicate: ({ meta }) => !meta?.inShell,
      refetchType: isLeaving ? 'none' : 'active',
    })
  }
}
