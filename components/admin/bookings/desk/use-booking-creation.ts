import { useLocale, useTranslations } from 'next-intl'
import { useState } from 'react'
import { useCourseWords } from '@/components/admin/bookings/courses/use-course-words'
import type { ErrorTarget } from '@/components/admin/kit/data/mark-fields'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useReload } from '@/components/admin/kit/data/use-admin-query'
import { showToast } from '@/components/ui/toast'
import { adminRequest } from '@/lib/api/admin-client'
import type { Booking } from '@/lib/bookings/core/schemas'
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
  /** Opens a proposal that would free the time, which is then offered beside overbooking. */
  makeRoom?: () => void,
): BookingCreation {
  const t = useTranslations('desk')
  const locale = useLocale()
  const reload = useReload()
  const attempt = useOverbooking()
  const { warning } = useCourseWords()
  // The route stores this key with the booking, so saving this form again never makes a second one.
  const [headers] = useState(() => ({ [IDEMPOTENCY_HEADER]: newIdempotencyKey() }))

  const wayOut = makeRoom && {
    label: t('overbook.makeRoom'),
    send(): Promise<null> {
      makeRoom()
      return Promise.resolve(null)
    },
  }

  const { mutate, isPending } = useAdminMutation({
    send: (request: DeskBookingRequest) =>
      attempt<Booking | null>(
        (overbook) => adminRequest('POST /admin/bookings', { headers, body: { ...request, overbook } }),
        { wayOut },
      ),
    failure: t('createFailed'),
    form,
    // The form must not wait for the reload, or it would show the new booking's own time as taken.
    skipReload: true,
    onSuccess(booking) {
      void reload()
      if (!booking) return
      // The form could not warn of a short interval if the guest was typed in as new and turned out to be a client.
      const tooClose = warning(booking.shortIntervals)
      showToast({
        title: t('created', { name: isolate(booking.name) }),
        description: [whenText(booking, locale), tooClose].filter(Boolean).join(' · '),
        variant: tooClose ? 'destructive' : 'default',
      })
      onCreated()
    },
  })

  return { create: mutate, isPending }
}
