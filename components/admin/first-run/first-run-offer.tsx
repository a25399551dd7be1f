import { useTranslations } from 'next-intl'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { adminRequest } from '@/lib/api/admin-client'
import type { StepProgress } from '@/lib/reports/first-run/schemas'
import { stepPath, stepToResume } from '@/lib/reports/first-run/steps'

/** Offers to resume the first run, at the top of the dashboard's checklist. */
export function FirstRunOffer({ steps }: { steps: StepProgress[] }): ReactNode {
  const t = useTranslations('firstRun')
  const next = stepToResume(steps)
  const decline = useAdminMutation({
    send: () =>
      adminRequest('PUT /admin/checklist/{item}', { params: { item: 'firstRun' }, body: { isDone: true } }),
    failure: t('progressFailed'),
  })
  return (
    <div className="border-b pt-2 pb-4">
      <p className="heading text-2xl">{t('offer.next', { step: t(`${next}.name`) })}</p>
      <div className="mt-3 flex flex-wrap gap-2 max-sm:*:grow">
        <Link href={stepPath(next)} prefetch={false} className={buttonClass()}>
          {t('offer.resume')}
        </Link>
        <Button variant="ghost" size="sm" busy={decline.isPending} onClick={() => decline.mutate()}>
          {t('offer.decline')}
        </Button>
      </div>
    </div>
  )
}
