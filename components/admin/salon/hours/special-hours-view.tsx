import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { useScheduleEdit } from '@/components/admin/bookings/affected/use-schedule-edit'
import { AddButton } from '@/components/admin/kit/add-button'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { QueryState } from '@/components/admin/kit/query-state'
import { useRecordForm } from '@/components/admin/kit/use-record-form'
import { ChangedMeanwhile } from '@/components/admin/reports/change-log/changed-meanwhile'
import { useEditor } from '@/components/admin/salon/catalog/use-editor'
import { CardGrid, RecordCard } from '@/components/admin/salon/team/record-card'
import { RemoveDialog } from '@/components/admin/salon/team/remove-dialog'
import { useOpeningHours } from '@/components/admin/salon/team/use-team'
import { WeekField } from '@/components/admin/salon/team/week-field'
import { WeekSummary } from '@/components/admin/salon/team/week-summary'
import { Badge } from '@/components/ui/badge'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { EmptyState } from '@/components/ui/states'
import { adminRequest } from '@/lib/api/admin-client'
import type { BodyOf } from '@/lib/platform/http/calls'
import { formatDate, isolate } from '@/lib/platform/i18n/format'
import { type SpecialHoursRecord, specialHoursRequest } from '@/lib/salon/hours/schemas'
import type { WeeklyHours } from '@/lib/scheduling/types'

interface SpecialHoursDialogProps {
  /** The special hours to edit. Without them, the dialog adds new ones. */
  period?: SpecialHoursRecord
  openingHours: WeeklyHours
  onClose(): void
}

function SpecialHoursDialog({ period, openingHours, onClose }: SpecialHoursDialogProps): ReactNode {
  const t = useTranslations('specialHours')
  const { label = '', from = '', to = '', hours: storedHours = openingHours } = period ?? {}
  // The route takes only the whole record, so all of the form is sent.
  const { form } = useRecordForm(specialHoursRequest, { label, from, to, hours: storedHours })
  const { errors, submitCount } = form.formState
  const hours = useWatch({ control: form.control, name: 'hours' })
  const save = useScheduleEdit({
    send: (body: BodyOf<'POST /admin/special-hours'>) =>
      period
        ? adminRequest('PUT /admin/special-hours/{id}', {
            params: { id: period.id },
            body: { ...body, version: period.version },
          })
        : adminRequest('POST /admin/special-hours', { body }),
    success: t('saved'),
    failure: t('saveFailed'),
    form,
    onSuccess: onClose,
  })

  return (
    <FormDialog
      onClose={onClose}
      title={t(period ? 'edit' : 'add')}
      busy={save.isPending}
      onSubmit={form.handleSubmit((body) => save.mutate(body))}
    >
      <ChangedMeanwhile
        entity="specialHours"
        fields={{ name: label, firstDay: from, endDate: to, openingHours: period?.hours }}
        isSaving={save.isPending}
      />
      <Field label={t('label')} hint={t('labelHint')} error={errors.label?.message} required>
        <Input maxLength={120} autoComplete="off" {...form.register('label')} />
      </Field>
      <div className="grid grid-cols-2 gap-3">
        {(['from', 'to'] as const).map((name) => (
          <Field key={name} label={t(name)} error={errors[name]?.message} required>
            <Input type="date" max="2199-12-31" {...form.register(name)} />
          </Field>
        ))}
      </div>
      <WeekField
        label={t('hours')}
        value={hours}
        onChange={(week) => form.setValue('hours', week)}
        submitCount={submitCount}
      />
      <p className="text-sm text-muted">{t('shiftsNote')}</p>
    </FormDialog>
  )
}

export function SpecialHoursView(): ReactNode {
  const t = useTranslations('specialHours')
  const locale = useLocale()
  const canEdit = useCan('hours:write')
  const today = useSalonFacts().salonDay().date
  const openingHours = useOpeningHours()
  const query = useAdminQuery('GET /admin/special-hours', { fresh: true })
  const [editor, remover] = [useEditor(query.data), useEditor(query.data)]
  const removed = remover.editing?.current

  function card(period: SpecialHoursRecord): ReactNode {
    const dates = [...new Set([period.from, period.to])].map((date) => formatDate(date, locale, 'medium'))
    return (
      <RecordCard
        key={period.id}
        name={period.label}
        subtitle={dates.join(' – ')}
        corner={period.to < today && <Badge>{t('over')}</Badge>}
        onEdit={() => editor.open(period)}
        onRemove={() => remover.open(period)}
      >
        <WeekSummary week={period.hours} />
      </RecordCard>
    )
  }

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="max-w-prose text-sm text-muted">{t('lead')}</p>
        {canEdit && <AddButton variant="secondary" onClick={() => editor.open()} label={t('add')} />}
      </div>
      <QueryState
        query={query}
        failure={t('loadFailed')}
        empty={<EmptyState title={t('empty')} hint={t('emptyHint')} />}
      >
        {(periods) => (
          <CardGrid>
            {periods.toSorted((a, b) => Number(a.to < today) - Number(b.to < today)).map(card)}
          </CardGrid>
        )}
      </QueryState>
      {editor.editing && openingHours && (
        <SpecialHoursDialog
          period={editor.editing.current}
          openingHours={openingHours}
          onClose={editor.close}
        />
      )}
      {removed && (
        <RemoveDialog
          texts="specialHours"
          path="special-hours"
          record={removed}
          name={isolate(removed.label)}
          onClose={remover.close}
        />
      )}
    </>
  )
}
