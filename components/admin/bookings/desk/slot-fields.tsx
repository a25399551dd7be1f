import type { UseQueryResult } from '@tanstack/react-query'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useId, useState } from 'react'
import { useController, useFormContext, useFormState } from 'react-hook-form'
import { RecommendedKey, RecommendedMark } from '@/components/shared/recommended-mark'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Select } from '@/components/ui/select'
import { Spinner } from '@/components/ui/spinner'
import { Switch } from '@/components/ui/switch'
import { markedTimes } from '@/lib/bookings/core/marked-times'
import type { FreeTimes as Reply } from '@/lib/bookings/desk/schemas'
import { completeTime } from '@/lib/platform/time/complete-time'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { nearestTimes } from '@/lib/scheduling/nearest-times'
import { Chip, ChipGroup, ShowAll } from './chip'
import { LoadFailure } from './load-failure'
import type { Slot, SlotValues } from './use-slot'
import { whenText } from './when-text'

const AT_FIRST = 10

interface FreeTimesProps {
  date: string
  time: string | undefined
  query: UseQueryResult<Reply>
  onPick(when: WallClock): void
}

/** The day's free times around the wished one, or those of the nearest days when it has none. */
function FreeTimes({ date, time, query, onPick }: FreeTimesProps): ReactNode {
  const t = useTranslations('desk.times')
  const locale = useLocale()
  const [showsAll, setShowsAll] = useState(false)
  // Tapping a chip keeps the list centred where it was, so that no chip moves under the finger.
  const [tap, setTap] = useState<{ time: string; around: string }>()
  const around = tap && tap.time === time ? tap.around : (time ?? '00:00')

  const { availableSlots = [], nearest = [] } = query.data ?? {}
  const otherDays = availableSlots.length === 0 ? nearest : []
  const shown = nearestTimes([{ date, availableSlots }], date, around, showsAll ? Infinity : AT_FIRST)
  const marked = markedTimes(query.data)
  const keyId = useId()
  const more = shown.length < availableSlots.length && (
    <ShowAll count={availableSlots.length} onClick={() => setShowsAll(true)} />
  )

  function pick(when: WallClock): void {
    setTap({ time: when.time, around })
    onPick(when)
  }

  return (
    <ChipGroup label={t(otherDays.length > 0 ? 'nearest' : 'free')} action={more}>
      {query.isPending && <Spinner className="size-5" />}
      {query.data && shown.length === 0 && <p className="text-sm text-muted">{t('none')}</p>}
      <div
        aria-busy={query.isPlaceholderData}
        className="grid grid-cols-10 gap-1.5 tabular-nums transition-opacity empty:hidden aria-busy:opacity-60 aria-busy:delay-200"
      >
        {shown.map((when) => (
          <Chip
            key={when.time}
            aria-pressed={when.time === time}
            aria-describedby={marked.includes(when.time) ? keyId : undefined}
            onClick={() => pick(when)}
            className="relative col-span-2"
          >
            {when.time}
            {marked.includes(when.time) && <RecommendedMark />}
          </Chip>
        ))}
        {otherDays.map((when) => (
          <Chip key={when.date + when.time} onClick={() => pick(when)} className="col-span-5">
            {whenText(when, locale)}
          </Chip>
        ))}
      </div>
      {marked.length > 0 && <RecommendedKey id={keyId}>{t('recommended')}</RecommendedKey>}
      <LoadFailure query={query}>{t('failed')}</LoadFailure>
    </ChipGroup>
  )
}

interface SlotFieldsProps {
  slot: Slot
  /** A hint to show while no therapist is chosen. */
  anyoneHint?: string
}

function TherapistField({ slot: { team }, anyoneHint }: SlotFieldsProps): ReactNode {
  const t = useTranslations('desk.therapist')
  const { field, fieldState } = useController<SlotValues, 'therapistId'>({ name: 'therapistId' })
  const { field: wish } = useController<SlotValues, 'hasChosenTherapist'>({ name: 'hasChosenTherapist' })
  const offered = team.data?.filter(({ id, isActive }) => isActive || String(id) === field.value)
  return (
    <div className="flex flex-col gap-1">
      <Field label={t('label')} error={fieldState.error?.message} hint={field.value ? undefined : anyoneHint}>
        <Select {...field}>
          <option value="">{t('anyone')}</option>
          {offered?.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
      {field.value && <Switch label={t('chosen')} checked={wish.value} onChange={wish.onChange} />}
      <LoadFailure query={team}>{t('failed')}</LoadFailure>
    </div>
  )
}

/** The day, time and therapist fields of the enclosing form. Any time can be typed, and free ones tapped. */
export function SlotFields({ slot, anyoneHint }: SlotFieldsProps): ReactNode {
  const t = useTranslations('common')
  const { register, setValue, clearErrors } = useFormContext<SlotValues>()
  const { errors } = useFormState<SlotValues>()

  function pick({ date, time }: WallClock): void {
    setValue('date', date)
    setValue('time', time)
    clearErrors(['date', 'time'])
  }

  return (
    <>
      <div className="grid grid-cols-[3fr_2fr] gap-3">
        <Field label={t('date')} error={errors.date?.message} required>
          <Input {...register('date')} type="date" max="2199-12-31" />
        </Field>
        <Field label={t('time')} error={errors.time?.message} required>
          <Input
            {...register('time')}
            onBlur={({ target }) => setValue('time', completeTime(target.value))}
            dir="ltr"
            inputMode="numeric"
            autoComplete="off"
            placeholder="--:--"
            className="rtl:text-end"
          />
        </Field>
      </div>
      {slot.date && <FreeTimes date={slot.date} time={slot.time} query={slot.freeTimes} onPick={pick} />}
      <TherapistField slot={slot} anyoneHint={anyoneHint} />
    </>
  )
}
