import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { found } from '@/lib/platform/http/errors'
import type { Locale } from '@/lib/platform/i18n/locales'
import { raiseHoursVersion, writeSalon } from '@/lib/salon/settings/server/write-salon'
import type { Holiday } from '../schemas'
import { holidaysBetween } from './list-holidays'

export function setHoliday(date: string, isOpen: boolean, actor: Actor, locale: Locale): Promise<Holiday> {
  return writeSalon(actor, async (tx, salon) => {
    const holiday = found(holidaysBetween(salon, date, date, locale)[0])
    if (holiday.isOpen === isOpen) return holiday
    if (isOpen) await tx.openedHoliday.create({ data: { date } })
    else await tx.openedHoliday.delete({ where: { date } })
    await raiseHoursVersion(tx)
    await recordChange(tx, actor, {
      entity: 'holiday',
      label: `${holiday.name} ${date.slice(0, 4)}`,
      action: 'updated',
      before: { isOpen: holiday.isOpen },
      after: { isOpen },
    })
    return { ...holiday, isOpen }
  })
}
