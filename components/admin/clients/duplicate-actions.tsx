import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { adminRequest } from '@/lib/api/admin-client'
import type { Duplicate } from '@/lib/clients/schemas'
import { isolate } from '@/lib/i18n/format'
import { useAdminMutation } from '../data/use-admin-mutation'
import { ConfirmDialog } from '../kit/confirm-dialog'

/** The two answers to a suggestion. */
export function DuplicateActions({ pair, onMerge }: { pair: Duplicate; onMerge(): void }): ReactNode {
  const t = useTranslations('clients')
  const { first, second } = pair
  const [isAsking, setAsking] = useState(false)
  const separate = useAdminMutation({
    send: () =>
      adminRequest(`clients/${first.id}/distinct`, { method: 'POST', body: { otherId: second.id } }),
    success: t('distinct.done'),
    failure: t('saveFailed'),
    invalidates: ['clients/duplicates', 'changes'],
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
