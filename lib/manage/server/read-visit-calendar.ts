import { type CalendarFile, visitCalendar } from '@/lib/calendar/server/visit-calendar'
import { read } from '@/lib/db/read'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { VISIT_PURPOSES } from './manage-link'
import { openVisit } from './open-visit'

export async function readVisitCalendar(token: string, now: Date): Promise<CalendarFile> {
  const booking = await openVisit(read, token, now, VISIT_PURPOSES.calendar)
  return visitCalendar(booking, (await loadSalon()).settings, now)
}
