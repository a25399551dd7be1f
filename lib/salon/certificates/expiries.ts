import { addMonths } from '@/lib/platform/time/dates'
import type { Period } from './periods'
import type { Expiry } from './schemas'

/** How long before its last day admins are warned of a certificate. */
const WARNING_MONTHS = 6

/**
 * The end of the latest period that has begun, if it is near or past. The warning stays for as many months after it,
 * and beyond them while her treatments need the certificate.
 */
export function expiryToWarnOf(
  periods: Period[],
  today: string,
  isNeeded: boolean,
): Pick<Expiry, 'lastDay' | 'isOver' | 'resumesOn'> | null {
  const lastDay = periods.findLast(({ validFrom }) => validFrom <= today)?.validUntil
  if (!lastDay || today < addMonths(lastDay, -WARNING_MONTHS)) return null
  if (!isNeeded && today > addMonths(lastDay, WARNING_MONTHS)) return null
  const resumesOn = periods.find(({ validFrom }) => validFrom > today)?.validFrom ?? null
  return { lastDay, isOver: lastDay < today, resumesOn }
}
