import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { adminRequest } from '@/lib/api/admin-client'
import type { ServiceRecord } from '@/lib/salon/catalog/service-schemas'
import type { ListData } from './list-data'
import { useListEdit } from './use-list-edit'

/** The starter services that nobody has edited or booked. They are undefined while loading, and none if that fails. */
export function useSamples({ services }: ListData): ServiceRecord[] | undefined {
  const { data, isError } = useAdminQuery('GET /admin/price-list/samples', { fresh: true })
  if (!data) return isError ? [] : undefined
  return services.filter(({ id }) => data.serviceIds.includes(id))
}

interface RemoveSamplesDialogProps {
  samples: ServiceRecord[]
  onClose(): void
}

export function RemoveSamplesDialog({ samples, onClose }: RemoveSamplesDialogProps): ReactNode {
  const t = useTranslations('priceEditor.samples')
  const locale = useLocale()
  const removal = useListEdit({
    send: () =>
      adminRequest('POST /admin/price-list/samples', { body: { serviceIds: samples.map(({ id }) => id) } }),
    success: t('removed'),
    onSuccess: onClose,
  })
  return (
    <ConfirmDialog
      title={t('remove')}
      description={t('confirm')}
      confirmLabel={t('remove')}
      busy={removal.isPending}
      onClose={onClose}
      onConfirm={() => removal.mutate()}
    >
      <p className="text-sm">{samples.map(({ name }) => name[locale]).join(' · ')}</p>
    </ConfirmDialog>
  )
}
