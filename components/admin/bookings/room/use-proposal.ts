import type { UseQueryResult } from '@tanstack/react-query'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import type { RoomProposal, RoomReply, ShownChange } from '@/lib/bookings/room/schemas'
import type { QueryOf } from '@/lib/platform/http/calls'

/** What room is wanted for: a time that is taken, or a waiting guest with the day in view. */
export type Need = QueryOf<'GET /admin/room'> | { entryId: number; date: string }

interface ProposalOptions {
  enabled?: boolean
  declinedIds?: number[]
  /** Holds the proposal still until this number changes, so that staff apply the one that they asked a guest about. */
  round?: number
}

export function useProposal(
  need: Need,
  { enabled = true, declinedIds, round }: ProposalOptions,
): UseQueryResult<RoomReply> {
  const isWaiting = 'entryId' in need
  const caching = round === undefined ? { fresh: true } : { once: true, version: round }
  const asked = { date: need.date, declinedIds: declinedIds?.join() }
  const forTime = useAdminQuery('GET /admin/room', {
    ...caching,
    query: { ...(isWaiting ? { time: '' } : need), ...asked },
    enabled: enabled && !isWaiting,
  })
  const forGuest = useAdminQuery('GET /admin/waiting-list/{id}/room', {
    ...caching,
    params: { id: isWaiting ? need.entryId : 0 },
    query: asked,
    enabled: enabled && isWaiting,
  })
  return isWaiting ? forGuest : forTime
}

/** The change that needs a guest's word, if the proposal has one. */
export function shiftIn({ changes }: RoomProposal): ShownChange | undefined {
  return changes.find(({ shiftMinutes }) => shiftMinutes !== 0)
}
