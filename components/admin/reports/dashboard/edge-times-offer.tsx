import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { Button } from '@/components/ui/button'
import { adminRequest } from '@/lib/api/admin-client'

/** Offers edge times to the admins of an upgraded salon. Either answer ends the offer for all of them. */
export function EdgeTimesOffer(): ReactNode {
  const t = useTranslations('dashboard.edgeTimes')
  const turnOn = useAdminMutation({
    send: () => adminRequest('PUT /admin/settings', { body: { offerEdgeTimes: true } }),
    success: t('turnedOn'),
    failure: t('failed'),
  })
  const decline = useAdminMutation({
    send: () =>
      adminRequest('PUT /admin/checklist/{item}', { params: { item: 'edgeTimes' }, body: { isDone: true } }),
    success: t('declined'),
    failure: t('failed'),
  })
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2 rounded-panel border bg-paper px-4 py-3">
      <p className="grow basis-72 text-sm">{t('text')}</p>
      <div className="flex gap-2">
        <Button variant="secondary" size="sm" busy={turnOn.isPending} onClick={() => turnOn.mutate()}>
          {t('turnOn')}
        </Button>
        <Button variant="ghost" size="sm" busy={decline.isPending} onClick={() => decline.mutate()}>
          {t('notNow')}
        </Button>
      </div>
    </div>
  )
}
