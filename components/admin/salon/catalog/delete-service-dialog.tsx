import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { isolate } from '@/lib/platform/i18n/format'
import type { ServiceRecord } from '@/lib/salon/catalog/service-schemas'
import { useCatalogDelete } from './use-catalog-mutations'

interface DeleteServiceDialogProps {
  service: ServiceRecord
  onDeleted?(): void
  onClose(): void
}

export function DeleteServiceDialog({ service, onDeleted, onClose }: DeleteServiceDialogProps): ReactNode {
  const t = useTranslations('services')
  const deletion = useCatalogDelete('services')
  return (
    <ConfirmDialog
      title={t('deleteTitle')}
      description={t('confirmDelete', { name: isolate(service.name[useLocale()]) })}
      confirmLabel={t('delete')}
      busy={deletion.isPending}
      onClose={onClose}
      onConfirm={() => deletion.mutate(service.id, { onSuccess: onDeleted, onSettled: onClose })}
    />
  )
}
