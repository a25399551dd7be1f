import type { UseMutationResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import { adminRequest } from '@/lib/api/admin-client'
import type { Booking, BookingBrief } from '@/lib/booking/admin-schemas'
import type { BookingStatus } from '@/lib/booking/constants'
import { useAdminMutation } from '../data/use-admin-mutation'

export function useStatusChange({
  id,
  version,
}: BookingBrief): UseMutationResult<Booking, Error, BookingStatus> {
  const t = useTranslations('bookings')
  return useAdminMutation({
    send: (status: BookingStatus) =>
      adminRequest<Booking>(`bookings/${id}`, { method: 'PUT', body: { status, version } }),
    success: (_, status) => t(status === 'confirmed' ? 'confirmed' : 'statusUpdated'),
    failure: t('statusFailed'),
    invalidates: ['bookings', 'dashboard-summary', 'affected-bookings'],
  })
}
