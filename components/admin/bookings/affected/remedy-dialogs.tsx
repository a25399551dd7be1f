import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useBookingChange } from '@/components/admin/bookings/desk/use-booking-change'
import { ContactButtons } from '@/components/admin/kit/contact-buttons'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { adminRequest } from '@/lib/api/admin-client'
import type { AffectedBooking } from '@/lib/bookings/affected/schemas'
import { formatDate, isolate } from '@/lib/platform/i18n/format'
import { ConflictReasons } from './conflict-reasons'

interface RemedyProps {
  booking: AffectedBooking
  onClose(): void
}

function useWhoAndWhen({ name, date, time }: AffectedBooking): { name: string; date: string; time: string } {
  return { name: isolate(name), date: formatDate(date, useLocale(), 'long'), time }
}

/** Cancels an affected booking. It shows the guest's number, which leaves the list with the booking. */
export function CancelDialog({ booking, onClose }: RemedyProps): ReactNode {
  const t = useTranslations('affected')
  const { change, isPending } = useBookingChange()

  async function cancel(): Promise<void> {
    if (await change(booking, { status: 'cancelled' }, { success: t('cancelled') })) onClose()
  }

  return (
    <ConfirmDialog
      open
      onClose={onClose}
      title={t('cancelTitle')}
      description={t('cancelWarning', useWhoAndWhen(booking))}
      confirmLabel={t('cancelConfirm')}
      cancelLabel={t('back')}
      busy={isPending}
      onConfirm={() => void cancel()}
    >
      {(booking.phone ?? booking.email) && <ContactButtons phone={booking.phone} email={booking.email} />}
    </ConfirmDialog>
  )
}

export function KeepDialog({ booking, onClose }: RemedyProps): ReactNode {
  const t = useTranslations('affected')
  const { id, version } = booking
  const keep = useAdminMutation({
    send: () =>
      adminRequest('POST /admin/affected-bookings/{id}/keep', { params: { id }, body: { version } }),
    success: t('kept'),
    failure: t('keepFailed'),
    onSuccess: onClose,
  })
  return (
    <ConfirmDialog
      open
      onClose={onClose}
      title={t('keepTitle')}
      description={t('keepWarning', useWhoAndWhen(booking))}
      confirmLabel={t('keepConfirm')}
      cancelLabel={t('back')}
      variant="primary"
      busy={keep.isPending}
      onConfirm={() => keep.mutate()}
    >
      <ConflictReasons booking={booking} />
    </ConfirmDialog>
  )
}
