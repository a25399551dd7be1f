import { read } from '@/lib/platform/db/read'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { VISIT_PURPOSES } from './guest-link'
import { openVisit } from './open-visit'
import { type CalendarFile, visitCalendar } from './visit-calendar'

export async function readVisitCalendar(token: string, now: Date): Promise<CalendarFile> {
  const booking = await openVisit(read, token, now, VISIT_PURPOSES.calendar)
  return visitCalendar(booking, (await loadSalon()).settings, now)
}
