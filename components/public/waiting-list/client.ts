import type { Joined, LookRequest, WaitingView } from '@/lib/bookings/waiting-list/schemas'
import type { BodyOf } from '@/lib/platform/http/calls'
import { request } from '@/lib/platform/http/client'
import { IDEMPOTENCY_HEADER } from '@/lib/platform/http/headers'

export type LinkAction = 'look' | 'book' | 'leave'

export function joinWaitingList(body: BodyOf<'POST /waiting-list'>, key: string): Promise<Joined> {
  return request('POST /waiting-list', { body, retries: 1, headers: { [IDEMPOTENCY_HEADER]: key } })
}

export function followLink(action: LinkAction, body: LookRequest): Promise<WaitingView> {
  return request(`POST /waiting-list/${action}`, { body })
}
