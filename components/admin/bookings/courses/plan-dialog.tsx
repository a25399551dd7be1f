import { RefreshCw } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useState } from 'react'
import { FormProvider, useFieldArray, useForm } from 'react-hook-form'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { QueryState } from '@/components/admin/kit/query-state'
import { useActiveTherapists } from '@/components/admin/salon/team/use-team'
import { useIntervalWords } from '@/components/shared/use-interval-words'
import { Button } from '@/components/ui/button'
import { adminRequest } from '@/lib/api/admin-client'
import type { Course, CoursePlan, Proposal, ProposalQuery } from '@/lib/bookings/courses/schemas'
import { formatWeekday, isolate } from '@/lib/platform/i18n/format'
import { completeTime } from '@/lib/platform/time/complete-time'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { planForm, planValues } from './plan-form'
import { PlanRow } from './plan-row'
import { useSessions } from './use-courses'

/** Books the remaining visits of a course in one step. */
export function PlanDialog({ opened, onClose }: { opened: Course; onClose(): void }): ReactNode {
  const t = useTranslations('courses.plan')
  const locale = useLocale()
  const { intervals } = useIntervalWords()
  const params = { id: opened.id }
  const course = useAdminQuery('GET /admin/courses/{id}', { params, fresh: true }).data ?? opened
  const [first, setFirst] = useState<ProposalQuery>({})
  const proposal = useAdminQuery('GET /admin/courses/{id}/plan', {
    params,
    query: first,
    fresh: true,
    keepPrevious: true,
  })
  const hers = useSessions(course.clientId)
  const team = useActiveTherapists()
  const form = useForm({ resolver: formResolver(planForm), defaultValues: planValues([]) })
  const { fields, remove } = useFieldArray({ control: form.control, name: 'visits' })
  const { isDirty } = form.formState

  // The rows are filled only from a proposal that the user asked for, so that a reload undoes no typing.
  const [shown, setShown] = useState<{ first: ProposalQuery; proposal: Proposal }>()
  if (shown?.first !== first && proposal.data && !proposal.isPlaceholderData) {
    setShown({ first, proposal: proposal.data })
  }
  useEffect(() => shown && form.reset(planValues(shown.proposal.visits)), [form, shown])

  const { mutate, isPending } = useAdminMutation({
    send: (plan: CoursePlan) =>
      adminRequest('POST /admin/courses/{id}/plan', { params, body: { ...plan, version: course.version } }),
    success: (_, { visits }) => t('done', { count: visits.length }),
    failure: t('failed'),
    form,
    onSuccess: onClose,
  })

  async function proposeAgain(): Promise<void> {
    if (!(await form.trigger('visits.0'))) return
    const { date, time } = form.getValues('visits.0')
    setFirst({ date, time: completeTime(time) })
  }

  return (
    <FormProvider {...form}>
      <FormDialog
        title={t('action')}
        description={`${isolate(course.name)} · ${course.serviceName}`}
        submitLabel={fields.length > 0 ? t('submit', { count: fields.length }) : undefined}
        submitDisabled={fields.length === 0 || proposal.isPlaceholderData}
        isDirty={isDirty}
        busy={isPending}
        onClose={onClose}
        onSubmit={form.handleSubmit((plan) => mutate(plan))}
      >
        <QueryState query={proposal} failure={t('loadFailed')}>
          {({ usual }) => (
            <>
              <p className="mb-2 text-sm text-muted">
                {usual &&
                  `${t('usual', { weekday: formatWeekday(usual.weekday, locale), time: usual.time })} `}
                {shown?.proposal.visits.length === 0 ? t('allBooked') : intervals(course)}
              </p>
              {fields.length > 1 && (
                <Button
                  variant="ghost"
                  size="sm"
                  onClick={proposeAgain}
                  className="-ms-4 text-start text-wine!"
                >
                  <RefreshCw aria-hidden />
                  {t('again')}
                </Button>
              )}
              <div className="divide-y border-t">
                {fields.map(({ id }, index) => (
                  <PlanRow
                    key={id}
                    course={course}
                    hers={hers}
                    index={index}
                    team={team}
                    onRemove={fields.length > 1 ? () => remove(index) : undefined}
                  />
                ))}
              </div>
            </>
          )}
        </QueryState>
      </FormDialog>
    </FormProvider>
  )
}
