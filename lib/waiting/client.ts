import { request } from '@/lib/api/client'
import { IDEMPOTENCY_HEADER } from '@/lib/api/headers'
import type { Joined, LookRequest, WaitingRequest, WaitingView } from './schemas'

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
