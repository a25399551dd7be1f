import { found } from '@/lib/api/errors'
import { type Actor, recordChange } from '@/lib/changes/server/record-change'
import type { Locale } from '@/lib/i18n/locales'
import { writeSalon } from '@/lib/salon/server/write-salon'
import type { Holiday } from '../schemas'
import { holidaysBetween } from './list-holidays'

export function setHoliday(date: string, isOpen: boolean, actor: Actor, locale: Locale): Promise<Holiday> {
  return writeSalon(async (tx, salon) => {
    const holiday = found(holidaysBetween(salon, date, date, locale)[0])
    if (holiday.isOpen === isOpen) return holiday
    if (isOpen) await tx.openedHoliday.create({ data: { date } })
    else await tx.openedHoliday.delete({ where: { date } })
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
