import type { TimeSource } from '@/components/public/wizard/client'
import type { OwnVisit } from '@/lib/bookings/guest/schemas'
import { request, type RequestOptions } from '@/lib/platform/http/client'
import { VISIT_TOKEN_HEADER } from '@/lib/platform/http/headers'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import type { OfferedDay } from '@/lib/scheduling/types'

function call<T>(token: string, path: string, options?: RequestOptions): Promise<T> {
  return request(path, { retries: 1, retryDelay: 800, headers: { [VISIT_TOKEN_HEADER]: token }, ...options })
}

export function fetchVisit(token: string): Promise<OwnVisit> {
  return call(token, '/visit')
}

export function sendMove(token: string, start: WallClock): Promise<OwnVisit> {
  return call(token, '/visit', { method: 'PUT', body: start })
}

export function sendCancellation(token: string): Promise<OwnVisit> {
  return call(token, '/visit', { method: 'DELETE' })
}

export function moveTimes(token: string): TimeSource {
  async function freeDays(from: string, to: string): Promise<OfferedDay[]> {
    const { days } = await call<{ days: OfferedDay[] }>(token, '/visit/availability', { query: { from, to } })
    return days.filter(({ availableSlots }) => availableSlots.length > 0)
  }
  return {
    freeDays,
    times: (date) =>
      freeDays(date, date).then(
        ([day]) => day ?? { availableSlots: [], recommended: [] },
        () => null,
      ),
  }
}
