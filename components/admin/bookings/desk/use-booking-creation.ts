import { useLocale, useTranslations } from 'next-intl'
import { useState } from 'react'
import type { ErrorTarget } from '@/components/admin/kit/data/mark-fields'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useReload } from '@/components/admin/kit/data/use-admin-query'
import { showToast } from '@/components/ui/toast'
import { adminRequest } from '@/lib/api/admin-client'
import type { DeskBookingRequest } from '@/lib/bookings/desk/schemas'
import { IDEMPOTENCY_HEADER } from '@/lib/platform/http/headers'
import { newIdempotencyKey } from '@/lib/platform/http/idempotency-key'
import { isolate } from '@/lib/platform/i18n/format'
import type { NewBookingValues } from './new-booking-form'
import { useOverbooking } from './use-overbooking'
import { whenText } from './when-text'

interface BookingCreation {
  create(request: DeskBookingRequest): void
  isPending: boolean
}

export function useBookingCreation(
  form: ErrorTarget<NewBookingValues>,
  onCreated: () => void,
): BookingCreation {
  const t = useTranslations('desk')
  const locale = useLocale()
  const reload = useReload()
  const attempt = useOverbooking()
  // The route stores this key with the booking, so saving this form again never makes a second one.
  const [headers] = useState(() => ({ [IDEMPOTENCY_HEADER]: newIdempotencyKey() }))

  const { mutate, isPending } = useAdminMutation({
    send: (request: DeskBookingRequest) =>
      attempt((overbook) =>
        adminRequest('POST /admin/bookings', { headers, body: { ...request, overbook } }),
      ),
    failure: t('createFailed'),
    form,
    // The form must not wait for the reload, or it would show the new booking's own time as taken.
    skipReload: true,
    onSuccess(booking) {
      void reload()
      if (!booking) return
      showToast({
        title: t('created', { name: isolate(booking.name) }),
        description: whenText(booking, locale),
      })
      onCreated()
    },
  })

  return { create: mutate, isPending }
}
