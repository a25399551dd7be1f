import type { UseQueryResult } from '@tanstack/react-query'
import { RefreshCw } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useState } from 'react'
import { FormProvider, useFieldArray, useForm } from 'react-hook-form'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { QueryState } from '@/components/admin/kit/query-state'
import { useActiveTherapists } from '@/components/admin/salon/team/use-team'
import { Button } from '@/components/ui/button'
import type { Proposal, ProposalQuery, VisitsPlan } from '@/lib/bookings/plans/schemas'
import { completeTime } from '@/lib/platform/time/complete-time'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { planForm, planValues } from './plan-form'
import { type PlanFrame, PlanRow } from './plan-row'

interface PlanVisitsDialogProps {
  title: string
  description: string
  /** What the proposal was asked with. The rows are filled anew whenever this is another object. */
  asked: object
  proposal: UseQueryResult<Proposal>
  frame: PlanFrame
  /** Stands above the rows. */
  children: ReactNode
  onProposeFrom(first: ProposalQuery): void
  send(plan: VisitsPlan): Promise<unknown>
  onClose(): void
}

/** Shows proposed visits as rows that can be changed or left out, and books them in one step. */
export function PlanVisitsDialog(props: PlanVisitsDialogProps): ReactNode {
  const { title, description, asked, proposal, frame, children, onProposeFrom, send, onClose } = props
  const t = useTranslations('courses.plan')
  const team = useActiveTherapists()
  const form = useForm({ resolver: formResolver(planForm), defaultValues: planValues([]) })
  const { fields, remove } = useFieldArray({ control: form.control, name: 'visits' })
  const { isDirty } = form.formState

  // The rows are filled only from a proposal that the user asked for, so that a reload undoes no typing.
  const [shown, setShown] = useState<{ asked: object; proposal: Proposal }>()
  if (shown?.asked !== asked && proposal.data && !proposal.isPlaceholderData) {
    setShown({ asked, proposal: proposal.data })
  }
  useEffect(() => shown && form.reset(planValues(shown.proposal.visits)), [form, shown])

  const { mutate, isPending } = useAdminMutation({
    send,
    success: (_, { visits }) => t('done', { count: visits.length }),
    failure: t('failed'),
    form,
    onSuccess: onClose,
  })

  async function proposeAgain(): Promise<void> {
    if (!(await form.trigger('visits.0'))) return
    const { date, time } = form.getValues('visits.0')
    onProposeFrom({ date, time: completeTime(time) })
  }

  return (
    <FormProvider {...form}>
      <FormDialog
        title={title}
        description={description}
        submitLabel={fields.length > 0 ? t('submit', { count: fields.length }) : undefined}
        submitDisabled={fields.length === 0 || shown?.asked !== asked}
        isDirty={isDirty}
        busy={isPending}
        onClose={onClose}
        onSubmit={form.handleSubmit((plan) => mutate(plan))}
      >
        <div>
          {children}
          <QueryState query={proposal} failure={t('loadFailed')}>
            {() => (
              <>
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
                      {...frame}
                      index={index}
                      team={team}
                      onRemove={fields.length > 1 ? () => remove(index) : undefined}
                    />
                  ))}
                </div>
              </>
            )}
          </QueryState>
        </div>
      </FormDialog>
    </FormProvider>
  )
}
