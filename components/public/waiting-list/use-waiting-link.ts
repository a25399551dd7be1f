import { useState } from 'react'
import { useLoad } from '@/components/public/data/use-load'
import { type Failure, useSend } from '@/components/public/data/use-send'
import { readFragment } from '@/lib/bookings/waiting-list/link-fragment'
import type { WaitingView } from '@/lib/bookings/waiting-list/schemas'
import { hasErrorCode } from '@/lib/platform/http/api-error'
import { request } from '@/lib/platform/http/client'
import type { WallClock } from '@/lib/platform/time/wall-clock'

type Action = 'book' | 'leave'

export interface WaitingLink {
  shown: WaitingView | 'loading' | 'unknown' | 'failed'
  busy: Action | undefined
  failure: Failure | undefined
  /** Loads the entry again, with this time on offer instead of the one in the link. */
  look(start?: WallClock): void
  act(action: Action, start?: WallClock): void
}

/** Whether the entry or its offer changed after it was loaded. Showing it afresh says what happened. */
function isOutdated({ code, outcome }: Failure): boolean {
  return outcome === 'done' || code === 'time_not_free' || code === 'not_found' || code === 'conflict'
}

/** Loads the waiting entry that a link names, and lets the guest book its offer or leave the list. */
export function useWaitingLink(fragment: string | null): WaitingLink {
  const link = readFragment(fragment ?? '')
  const [chosen, setChosen] = useState<WallClock>()
  const entry = useLoad(fragment ? [fragment] : null, () =>
    request('POST /waiting-list/look', { body: { ...link, ...chosen }, retries: 0 }),
  )
  const seenPrice = { expectedPrice: entry.data?.price }
  const { send, reset, status, input, failure } = useSend({
    request: ({ action, start }: { action: Action; start?: WallClock }) =>
      request(`POST /waiting-list/${action}`, { body: { token: link.token, ...start, ...seenPrice } }),
    onSuccess: entry.replace,
    onFailure: (failure, { start }) =>
      (isOutdated(failure) || failure.code === 'price_raised') && loadWith(start),
  })

  function loadWith(start?: WallClock): void {
    setChosen(start)
    entry.reload()
  }

  const isBusy = status === 'sending' || entry.isLoading
  const isUnknown =
    !fragment || hasErrorCode(entry.error, 'not_found') || hasErrorCode(entry.error, 'invalid')
  return {
    shown: isUnknown ? 'unknown' : entry.error ? 'failed' : (entry.data ?? 'loading'),
    busy: status === 'sending' ? input?.action : undefined,
    failure: failure && !isOutdated(failure) ? failure : undefined,
    look(start) {
      if (isBusy) return
      reset()
      loadWith(start)
    },
    act(action, start) {
      if (!isBusy) void send({ action, start })
    },
  }
}
