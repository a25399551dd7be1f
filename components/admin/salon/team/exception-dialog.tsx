import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { useScheduleEdit } from '@/components/admin/bookings/affected/use-schedule-edit'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { DayHoursEditor } from '@/components/admin/kit/day-hours-editor'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { ChangedMeanwhile } from '@/components/admin/reports/change-log/changed-meanwhile'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { adminRequest } from '@/lib/api/admin-client'
import { formatDate, isolate } from '@/lib/platform/i18n/format'
import { addDays, isValidDate, weekdayOf } from '@/lib/platform/time/dates'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { exceptionParams, type Therapist } from '@/lib/salon/team/schemas'
import { joinEvenings } from '@/lib/scheduling/join-evenings'
import { dayRanges } from '@/lib/scheduling/schemas'
import { rangesText } from '@/lib/scheduling/time-ranges'
import type { TimeRange, WeeklyHours } from '@/lib/scheduling/types'
import { shiftsOn } from '@/lib/scheduling/working-hours'

interface ExceptionDialogProps {
  therapist: Therapist
  openingHours: WeeklyHours
  onClose(): void
}

export function ExceptionDialog({ therapist, openingHours, onClose }: ExceptionDialogProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { id, name, version } = therapist
  const tomorrow = addDays(useSalonFacts().salonDay().date, 1)
  const form = useForm({ resolver: formResolver(exceptionParams), defaultValues: { id, date: tomorrow } })
  const typedDate = useWatch({ control: form.control, name: 'date' })
  const day = isValidDate(typedDate) ? typedDate : tomorrow
  const weekday = weekdayOf(day)
  // The hours show those of the chosen date until the user edits them.
  const [edited, setEdited] = useState<TimeRange[]>()
  const open = joinEvenings(openingHours)
  const shifts = therapist.shifts && joinEvenings(therapist.shifts)
  const ranges = edited ?? shiftsOn({ ...therapist, shifts }, day) ?? open[weekday] ?? []
  const usual = [open[weekday], ...open].find((each) => each?.length)
  const exceptions = Object.entries(therapist.exceptions).map(([date, hours]) => [
    formatDate(date, locale, 'medium'),
    hours.length > 0 ? rangesText(hours) : t('team.dayOff'),
  ])
  const save = useScheduleEdit({
    send: (date: string) =>
      adminRequest('PUT /admin/therapists/{id}/exceptions/{date}', {
        params: { id, date },
        body: { ranges, version },
      }),
    success: t('team.exceptions.saved'),
    failure: t('team.saveFailed'),
    form,
    onSuccess: onClose,
  })

  return (
    <FormDialog
      onClose={onClose}
      size="sm"
      title={t('team.exceptions.title', { name: isolate(name) })}
      description={t('team.exceptions.hint')}
      busy={save.isPending}
      onSubmit={form.handleSubmit(({ date }) => dayRanges.safeParse(ranges).success && save.mutate(date))}
    >
      <ChangedMeanwhile
        entity="shiftException"
        fields={Object.fromEntries(exceptions)}
        isSaving={save.isPending}
        lead={t('changes.meanwhileReplaced')}
      />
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
