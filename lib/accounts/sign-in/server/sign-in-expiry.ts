import type { Prisma } from '@/lib/platform/db/types'
import { DAY_MS, HOUR_MS } from '@/lib/platform/time/dates'

const IDLE_LIMIT_MS = 12 * HOUR_MS
export const ABSOLUTE_LIMIT_MS = 30 * DAY_MS

export function liveSignIns(now: Date): Pick<Prisma.SignInWhereInput, 'lastSeenAt' | 'createdAt'> {
  return {
    lastSeenAt: { gt: new Date(now.getTime() - IDLE_LIMIT_MS) },
    createdAt: { gt: new Date(now.getTime() - ABSOLUTE_LIMIT_MS) },
  }
}
