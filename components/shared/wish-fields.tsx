import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useController } from 'react-hook-form'
import { Calendar } from '@/components/ui/calendar'
import { FieldError } from '@/components/ui/field'
import { type PartOfDay, PARTS_OF_DAY } from '@/lib/bookings/core/day-parts'
import { daysText } from '@/lib/bookings/waiting-list/wish-text'
import { TimeChip } from './time-chip'

interface WishValues {
  dates: string[]
  dayParts: PartOfDay[]
}

interface WishFieldsProps {
  today: string
  lastDate: string
  /** The calendar opens on the month of this date. */
  firstShown: string
  isClosed?(date: string): boolean
}

function toggled<T>(list: T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item]
}

/** The calendar in which the enclosing form's wished days are picked. */
export function DaysField({ today, lastDate, firstShown, isClosed }: WishFieldsProps): ReactNode {
  const t = useTranslations('waiting')
  const locale = useLocale()
  const [month, setMonth] = useState(firstShown < today ? today : firstShown)
  const { field, fieldState } = useController<WishValues, 'dates'>({ name: 'dates' })
  const { value: dates, onChange, ref } = field
  return (
    <div ref={ref} tabIndex={-1} role="group" aria-label={t('days')} className="outline-none">
      <Calendar
        selected={dates}
        onSelect={(date) => onChange(toggled(dates, date).sort())}
        month={month}
        onMonthChange={setMonth}
        today={today}
        min={today}
        max={lastDate}
        isDisabled={isClosed}
      />
      <p aria-live="polite" className="mt-3 text-sm text-muted">
        {dates.length > 0 ? daysText(dates, locale) : t('daysHint')}
      </p>
      <FieldError error={fieldState.error?.message} />
    </div>
  )
}

export function DayPartsField(): ReactNode {
  const t = useTranslations()
  const { value: parts, onChange } = useController<WishValues, 'dayParts'>({ name: 'dayParts' }).field
  return (
    <fieldset>
      <legend className="mb-1.5 text-sm font-semibold">{t('waiting.dayParts')}</legend>
      <div className="grid grid-cols-2 gap-1.5">
        <TimeChip aria-pressed={parts.length === 0} onClick={() => onChange([])}>
          {t('waiting.anyTime')}
        </TimeChip>
        {PARTS_OF_DAY.map((part) => (
          <TimeChip
            key={part}
            aria-pressed={parts.includes(part)}
            onClick={() => onChange(toggled(parts, part))}
          >
            {t(`wizard.dayParts.${part}`)}
          </TimeChip>
        ))}
      </div>
    </fieldset>
  )
}
