import { read } from '@/lib/platform/db/read'
import { environment } from '@/lib/platform/runtime/environment'
import { DAY_MS } from '@/lib/platform/time/dates'
import { NEWS_KINDS } from '../../news'

const PER_ADDRESS_AND_DAY = 30
const CAUSED_BY_FORMS = [...NEWS_KINDS, 'waitingJoined']

/** Whether an address has had too many notices lately. Anyone can type a stranger's address into a public form. */
export async function isFlood(to: string, now: Date): Promise<boolean> {
  if (environment().RATE_LIMITS === 'off') return false
  const where = {
    to,
    sentAt: { gt: new Date(now.getTime() - DAY_MS), lte: now },
    kind: { in: CAUSED_BY_FORMS },
  }
  return (await read.notice.count({ where })) >= PER_ADDRESS_AND_DAY
}
