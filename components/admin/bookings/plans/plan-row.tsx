import { X } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useId } from 'react'
import { useFormContext, useFormState, useWatch } from 'react-hook-form'
import { IntervalWarning } from '@/components/admin/bookings/courses/interval-warning'
import { useHasPassed } from '@/components/admin/kit/data/use-salon-time'
import { NightNote } from '@/components/shared/night-note'
import { useIntervalWords } from '@/components/shared/use-interval-words'
import { Button } from '@/components/ui/button'
import { FieldError } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { NamedOptions, Select } from '@/components/ui/select'
import { type ServiceSessions, shortIntervals } from '@/lib/bookings/courses/intervals'
import { formatDate } from '@/lib/platform/i18n/format'
import { completeTime } from '@/lib/platform/time/complete-time'
import { daysBetween, isValidDate } from '@/lib/platform/time/dates'
import type { Therapist } from '@/lib/salon/team/schemas'
import type { PlanValues } from './plan-form'

export interface PlanFrame {
  firstNumber: number
  /** The number of the last visit of all, if that need not be the last row. */
  total?: number
  /** For each service with a minimum interval, her booked sessions, from which each row keeps its distance. */
  hers: ServiceSessions[]
}

interface PlanRowProps extends PlanFrame {
  index: number
  team: Therapist[]
  /** The row offers its remove button only if this is given. */
  onRemove?(): void
}

export function PlanRow({ firstNumber, total, hers, index, team, onRemove }: PlanRowProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const errorId = useId()
  const hasPassed = useHasPassed()
  const { span } = useIntervalWords()
  const { register, setValue, clearErrors } = useFormContext<PlanValues>()
  const rows = useWatch<PlanValues, 'visits'>({ name: 'visits' })
  const errors = useFormState<PlanValues>().errors.visits?.[index]
  const row = rows[index]
  if (!row) return null

  const { time, therapistId, proposed } = row
  const date = isValidDate(row.date) ? row.date : undefined
  const number = firstNumber + index
  const planned = rows
    .toSpliced(index, 1)
    .filter((other) => isValidDate(other.date))
    .map((other) => ({ bookingId: 0, date: other.date }))
  const sessions = [...hers.flatMap((each) => each.sessions), ...planned]
  const withPlanned = hers.map((each) => ({ ...each, sessions: [...each.sessions, ...planned] }))
  const short = date
    ? shortIntervals(withPlanned, { date, serviceIds: hers.map(({ serviceId }) => serviceId) })
    : []
  const previous =
    date &&
    sessions
      .map((other) => other.date)
      .filter((other) => other < date)
      .sort()
      .at(-1)
  const remark = proposed.therapistId === null ? 'notFound' : 'nearest'
  const isStandIn = !proposed.isAsWished && date === proposed.date && time === proposed.time
  const error = (errors?.date ?? errors?.time ?? errors?.therapistId)?.message
  const marked = { 'aria-invalid': !!error, 'aria-describedby': error && errorId }
  // Any edit clears the row's errors: the server marks the time, but a new day or therapist may fix it.
  const edited = { onChange: () => clearErrors(`visits.${index}`) }

  return (
    <div
      role="group"
      aria-label={t('courses.plan.row', { number })}
      className="flex flex-col gap-1.5 pt-1 pb-3"
    >
      <div className="-mb-2 flex min-h-11 items-center gap-2">
        <p className="flex min-w-0 grow flex-wrap gap-x-2 text-sm text-muted">
          <span className="font-bold text-wine">
            {t('courses.place', { number, total: total ?? firstNumber + rows.length - 1 })}
          </span>
          {date && <span className="font-semibold text-ink">{formatDate(date, locale, 'short')}</span>}
          {previous && (
            <span>{t('courses.plan.after', { interval: span(daysBetween(previous, date)) })}</span>
          )}
        </p>
        {onRemove && (
          <Button
            variant="ghost"
            size="icon"
            aria-label={t('courses.plan.remove', { number })}
            onClick={onRemove}
            className="-me-2.5"
          >
            <X aria-hidden />
          </Button>
        )}
      </div>
      <div className="grid grid-cols-[3fr_2fr] gap-2 sm:grid-cols-[3fr_2fr_4fr]">
        <Input
          {...register(`visits.${index}.date`, edited)}
          {...marked}
          type="date"
          max="2199-12-31"
          aria-label={t('common.date')}
        />
        <Input
          {...register(`visits.${index}.time`, edited)}
          {...marked}
          onBlur={({ target }) => setValue(`visits.${index}.time`, completeTime(target.value))}
          dir="ltr"
          inputMode="numeric"
          autoComplete="off"
          aria-label={t('common.time')}
          className="rtl:text-end"
        />
        <Select
          {...register(`visits.${index}.therapistId`, edited)}
          value={therapistId}
          aria-label={t('desk.therapist.label')}
          className="max-sm:col-span-2"
        >
          <option value="">{t('desk.therapist.anyone')}</option>
          <NamedOptions of={team} />
        </Select>
      </div>
      {date && time && <NightNote start={{ date, time: completeTime(time) }} className="text-muted" />}
      {isStandIn && <p className="text-sm text-warning">{t(`courses.plan.${remark}`)}</p>}
      {!error && hasPassed({ date, time: completeTime(time) }) && (
        <p className="text-sm text-warning">{t('desk.times.past')}</p>
      )}
      <FieldError id={errorId} error={error} />
      <IntervalWarning short={short} />
    </div>
  )
}
