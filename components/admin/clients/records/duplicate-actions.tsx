import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { Button } from '@/components/ui/button'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { adminRequest } from '@/lib/api/admin-client'
import type { Duplicate } from '@/lib/clients/records/schemas'
import { isolate } from '@/lib/platform/i18n/format'

/** The buttons that merge a suggested pair of clients, or mark them as different people. */
export function DuplicateActions({ pair, onMerge }: { pair: Duplicate; onMerge(): void }): ReactNode {
  const t = useTranslations('clients')
  const { first, second } = pair
  const [isAsking, setAsking] = useState(false)
  const separate = useAdminMutation({
    send: () =>
      adminRequest('POST /admin/clients/{id}/distinct', {
        params: { id: first.id },
        body: { otherId: second.id },
      }),
    success: t('distinct.done'),
    failure: t('saveFailed'),
  })

  return (
    <div className="flex flex-wrap gap-1">
      <Button variant="secondary" size="sm" onClick={onMerge}>
        {t('merge.action')}
      </Button>
      <Button variant="ghost" size="sm" onClick={() => setAsking(true)}>
        {t('distinct.action')}
      </Button>
      <ConfirmDialog
        open={isAsking}
        onClose={() => setAsking(false)}
        title={t('distinct.title')}
        description={t('distinct.description', { first: isolate(first.name), second: isolate(second.name) })}
        confirmLabel={t('distinct.confirm')}
        variant="primary"
        busy={separate.isPending}
        onConfirm={() => separate.mutate()}
      />
    </div>
  )
}
