import { isMailOn } from '@/lib/mail/server/is-mail-on'
import type { Salon } from '@/lib/salon/server/load-salon'
import { salonRules } from '@/lib/scheduling/server/salon-rules'
import { formatPhone } from '@/lib/text/phone'
import { addDays, eachDate } from '@/lib/time/dates'
import { dateAt } from '@/lib/time/wall-clock'
import type { BookingTerms } from '../booking-terms'

export function presentTerms(salon: Salon, now: Date): BookingTerms {
  const { timeZone, openingHours, specialHours, horizonDays, isHoliday } = salonRules(salon)
  const { currency, whatsapp, autoConfirm } = salon.settings
  const today = dateAt(now, timeZone)
  return {
    timeZone,
    openingHours,
    specialHours: specialHours.filter(({ to }) => to >= today),
    holidays: eachDate(today, addDays(today, horizonDays)).filter(isHoliday),
    horizonDays,
    currency,
    phone: formatPhone(salon.settings.phone),
    whatsapp,
    autoConfirm,
    isMailOn: isMailOn(),
  }
}
