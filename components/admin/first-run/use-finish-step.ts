import { useTranslations } from 'next-intl'
import { useRouter } from 'next/navigation'
import { useTransition } from 'react'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { catchSecondTap } from '@/components/ui/second-tap'
import { HOME_PATH } from '@/lib/accounts/sign-in/paths'
import { adminRequest } from '@/lib/api/admin-client'
import { outcomeOf } from '@/lib/platform/http/api-error'
import { type FirstRunStep, stepAfter, stepPath, type TickedStep } from '@/lib/reports/first-run/steps'

export function pathAfter(step: FirstRunStep): string {
  const next = stepAfter(step)
  return next ? stepPath(next) : HOME_PATH
}

interface FinishStep {
  finish(): void
  /** Ticks the step off without leaving it. */
  tickOff(): void
  /** Lasts until the next step is shown. */
  isFinishing: boolean
}

/** Ticks off a step, and opens the next. The first step needs no tick, since it follows the settings. */
export function useFinishStep(step: FirstRunStep): FinishStep {
  const t = useTranslations('firstRun')
  const router = useRouter()
  const [isLeaving, startLeaving] = useTransition()

  function leave(): void {
    // The next step has its own button in the same place.
    catchSecondTap()
    startLeaving(() => router.push(pathAfter(step)))
  }

  const ticking = {
    send: (item: TickedStep) =>
      adminRequest('PUT /admin/checklist/{item}', { params: { item }, body: { isDone: true } }),
    failure: t('progressFailed'),
  }
  const tickOnly = useAdminMutation(ticking)
  const tick = useAdminMutation({
    ...ticking,
    onSuccess: leave,
    onError: (error) => outcomeOf(error) === 'done' && leave(),
  })
  return {
    finish: () => (step === 'salon' ? leave() : tick.mutate(step)),
    tickOff: () => step !== 'salon' && tickOnly.mutate(step),
    isFinishing: tick.isPending || isLeaving,
  }
}
