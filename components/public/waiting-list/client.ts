import type { Joined, LookRequest, WaitingRequest, WaitingView } from '@/lib/bookings/waiting-list/schemas'
import { request } from '@/lib/platform/http/client'
import { IDEMPOTENCY_HEADER } from '@/lib/platform/http/headers'

export type LinkAction = 'look' | 'book' | 'leave'

export function joinWaitingList(body: WaitingRequest, key: string): Promise<Joined> {
  return request('/waiting-list', {
    method: 'POST',
    body,
    retries: 1,
    headers: { [IDEMPOTENCY_HEADER]: key },
  })
}

export function followLink(action: LinkAction, body: LookRequest): Promise<WaitingView> {
  return request(`/waiting-list/${action}`, { method: 'POST', body })
}
