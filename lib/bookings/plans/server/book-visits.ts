import type { LineTerms } from '@/lib/bookings/core/line-terms'
import type { NewBooking } from '@/lib/bookings/core/server/commit/booking-draft'
import { commitTogether } from '@/lib/bookings/core/server/commit/commit-together'
import { placeVisit } from '@/lib/bookings/core/server/place-visit'
import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { AppError, isAppError } from '@/lib/platform/http/errors'
import { formatDate } from '@/lib/platform/i18n/format'
import type { Locale } from '@/lib/platform/i18n/locales'
import { type Phrase, phrase } from '@/lib/platform/i18n/phrase'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { chosenTherapist } from '@/lib/salon/team/server/chosen-therapist'
import type { Conflict } from '@/lib/scheduling/types'
import type { VisitsPlan } from '../schemas'

type Row = VisitsPlan['visits'][number]

/** What all the visits of a plan have in common. */
export interface Pattern {
  lines: LineTerms[]
  /** For each line, the therapist that a row asks for, if any. */
  therapistsOf(row: Row): Row['therapistId'][]
  draftOf(row: Row): Omit<NewBooking, 'lines' | 'status' | 'source' | 'clientId'>
  clientId: number
}

/** Why a row is refused. Her other visit goes unnamed, since it may be an earlier row that is never stored. */
function reasonOf({ message, options }: AppError): Phrase {
  const conflicts = options.details?.conflicts as Conflict[] | undefined
  return conflicts?.some(({ kind }) => kind === 'client')
    ? phrase('courses.errors.busy')
    : (message as Phrase)
}

/** Books all of these visits or none. A refusal names every row that is in the way, and why. */
export async function bookVisits(
  tx: Transaction,
  actor: Actor,
  { lines, therapistsOf, draftOf, clientId }: Pattern,
  rows: Row[],
  locale: Locale,
): Promise<void> {
  const salon = await loadSalon(tx)
  const today = dateAt(actor.now, salon.settings.timeZone)
  await commitTogether(tx, actor, async (commit) => {
    const fields: Record<string, Phrase> = {}
    let message: Phrase | undefined
    for (const [index, row] of rows.entries()) {
      const { date, time } = row
      try {
        if (date < today) throw new AppError('time_not_free', { message: phrase('courses.errors.past') })
        const requiredIds = therapistsOf(row).map((id) => chosenTherapist(salon, id))
        const wish = { date, time, lines, requiredIds, clientId, isByStaff: true }
        const visit = await placeVisit(tx, salon, wish, actor.now)
        await commit(null, { ...draftOf(row), ...visit, clientId, status: 'confirmed', source: 'other' })
      } catch (error) {
        if (!isAppError(error)) throw error
        fields[`visits.${index}.time`] = reasonOf(error)
        message ??= phrase('courses.errors.row', { date: formatDate(date, locale, 'medium'), time })
      }
    }
    if (message) throw new AppError('time_not_free', { message, fields })
  })
}
