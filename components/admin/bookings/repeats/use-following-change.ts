import { useLocale, useTranslations } from 'next-intl'
import { whenText } from '@/components/admin/bookings/desk/when-text'
import { UNDO_TOAST_MS, useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useHasPassed } from '@/components/admin/kit/data/use-salon-time'
import { catchSecondTap } from '@/components/ui/second-tap'
import { showToast } from '@/components/ui/toast'
import { adminRequest } from '@/lib/api/admin-client'
import type { Booking } from '@/lib/bookings/core/schemas'
import type { BookingUpdate } from '@/lib/bookings/desk/schemas'
import type { FollowingChange, SeriesUndo } from '@/lib/bookings/repeats/schemas'
import { isolate } from '@/lib/platform/i18n/format'
import { isOpen } from '@/lib/scheduling/booking-status'
import { useScopeQuestion } from './scope-question'

/** The update as a change of several visits, if it is a move or a cancellation and nothing else. */
function asFollowingChange(booking: Booking, update: BookingUpdate): FollowingChange | null {
  const { status, date, time, therapistId, therapistIds, hasChosenTherapist, version, ...rest } = update
  if (Object.values(rest).some((value) => value !== undefined)) return null
  if (status) return status === 'cancelled' ? { status, version } : null
  // A guest who has arrived is moved because of how this day is going.
  if (!(date ?? time) || booking.arrivedAt) return null
  return { date, time, therapistId, therapistIds, hasChosenTherapist, version }
}

/**
 * Gives a function that asks whether an update is also for the visits that follow in the booking's series, and if so
 * changes them all. It resolves to 'one' if the caller is to change the booking alone, and to null if the user goes back.
 */
export function useFollowingChange(): (
  booking: Booking,
  update: BookingUpdate,
) => Promise<'one' | 'all' | null> {
  const t = useTranslations()
  const locale = useLocale()
  const ask = useScopeQuestion()
  const hasPassed = useHasPassed()
  const { mutate: takeBack } = useAdminMutation({
    send: ([id, body]: [number, SeriesUndo]) =>
      adminRequest('PUT /admin/bookings/{id}/series', { params: { id }, body }),
    success: t('repeats.undone'),
    failure: t('desk.undoFailed'),
  })

  return async (booking, update) => {
    const { id, seriesId } = booking
    const body = seriesId !== null && isOpen(booking) && asFollowingChange(booking, update)
    if (!body) return 'one'
    const params = { id }
    const series = await adminRequest('GET /admin/bookings/{id}/series', { params })
    const following = series.slice(series.findIndex((visit) => visit.id === id) + 1).filter(isOpen)
    if (following.length === 0) return 'one'
    const scope = await ask({ intent: body.status ? 'cancel' : 'move', following })
    catchSecondTap()
    if (scope !== 'all') return scope

    const { count, undo } = await adminRequest('PUT /admin/bookings/{id}/following', { params, body })
    const start = { date: body.date ?? booking.date, time: body.time ?? booking.time }
    const caution = !body.status && hasPassed(start) ? [t('desk.times.past')] : []
    const from = t('repeats.from', { when: whenText(start, locale) })
    showToast({
      title: t(body.status ? 'repeats.cancelled' : 'repeats.moved', { count }),
      description: [isolate(booking.name), from, ...caution].join(' · '),
      variant: caution.length > 0 ? 'destructive' : 'default',
      duration: UNDO_TOAST_MS,
      action: { label: t('desk.undo'), onClick: () => takeBack([id, undo]) },
    })
    return scope
  }
}
