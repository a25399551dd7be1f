import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { adminRequest } from '@/lib/api/admin-client'
import type { WithAffected } from '@/lib/booking/affected-schemas'
import { isolate } from '@/lib/i18n/format'
import { dayRanges } from '@/lib/scheduling/schemas'
import type { TimeRange, WeeklyHours } from '@/lib/scheduling/types'
import { shiftsOn } from '@/lib/scheduling/working-hours'
import { exceptionParams, type Therapist } from '@/lib/team/schemas'
import { addDays, isValidDate, weekdayOf } from '@/lib/time/dates'
import { formResolver } from '@/lib/validation/form-resolver'
import { useScheduleEdit } from '../affected/use-schedule-edit'
import { useSalonFacts } from '../data/salon-facts'
import { DayHoursEditor } from '../kit/day-hours-editor'
import { FormDialog } from '../kit/form-dialog'

interface ExceptionDialogProps {
  therapist: Therapist
  openingHours: WeeklyHours
  onClose(): void
}

export function ExceptionDialog({ therapist, openingHours, onClose }: ExceptionDialogProps): ReactNode {
  const t = useTranslations()
  const { id, name, version } = therapist
  const tomorrow = addDays(useSalonFacts().today(), 1)
  const form = useForm({ resolver: formResolver(exceptionParams), defaultValues: { id, date: tomorrow } })
  const typedDate = useWatch({ control: form.control, name: 'date' })
  const day = isValidDate(typedDate) ? typedDate : tomorrow
  const weekday = weekdayOf(day)
  // Until they are edited, the hours follow the date.
  const [edited, setEdited] = useState<TimeRange[]>()
  const ranges = edited ?? shiftsOn(therapist, day) ?? openingHours[weekday] ?? []
  const usual = [openingHours[weekday], ...openingHours].find((each) => each?.length)
  const save = useScheduleEdit({
    send: (date: string) =>
      adminRequest<WithAffected>(`therapists/${id}/exceptions/${date}`, {
        method: 'PUT',
        body: { ranges, version },
      }),
    success: t('team.exceptions.saved'),
    failure: t('team.saveFailed'),
    form,
    onSuccess: onClose,
  })

  return (
    <FormDialog
      open
      onClose={onClose}
      size="sm"
      title={t('team.exceptions.title', { name: isolate(name) })}
      description={t('team.exceptions.hint')}
      busy={save.isPending}
      onSubmit={form.handleSubmit(({ date }) => dayRanges.safeParse(ranges).success && save.mutate(date))}
    >
      <Field label={t('common.date')} error={form.formState.errors.date?.message} required>
        <Input type="date" max="2199-12-31" {...form.register('date')} />
      </Field>
      <div className="@container">
        <DayHoursEditor
          weekday={weekday}
          ranges={ranges}
          usual={usual ?? [{ start: '', end: '' }]}
          onChange={setEdited}
          showErrors={form.formState.isSubmitted}
          closedLabel={t('team.dayOff')}
        />
      </div>
    </FormDialog>
  )
}
