import { useLocale, useTranslations } from 'next-intl'
import { useRef } from 'react'
import { useCourseWords } from '@/components/admin/bookings/courses/use-course-words'
import { useFollowingChange } from '@/components/admin/bookings/repeats/use-following-change'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import {
  SUCCESS_TOAST_MS,
  UNDO_TOAST_MS,
  useAdminMutation,
} from '@/components/admin/kit/data/use-admin-mutation'
import { useHasPassed } from '@/components/admin/kit/data/use-salon-time'
import { showToast } from '@/components/ui/toast'
import { adminRequest } from '@/lib/api/admin-client'
import type { Booking } from '@/lib/bookings/core/schemas'
import { lateStart } from '@/lib/bookings/desk/lengthen'
import type { BookingUpdate, ChangedBooking } from '@/lib/bookings/desk/schemas'
import { isolate, isolateLtr } from '@/lib/platform/i18n/format'
import { undoOf } from './undo'
import { useOverbooking } from './use-overbooking'
import { whenText } from './when-text'

type Target = Pick<Booking, 'id' | 'version'>

interface ChangeOptions {
  /** Adds Undo to the toast, which sends `undoOf`. */
  undoable?: boolean
  /** Replaces the toast's usual title. */
  success?: string
  /** Replaces the usual title of the toast for a failure. */
  failure?: string
  onError?(error: unknown): void
}

interface BookingChange {
  /** Resolves to true once the booking is changed and the screen has reloaded. It shows a failure itself. */
  change(booking: Target, update: BookingUpdate, options?: ChangeOptions): Promise<boolean>
  isPending: boolean
}

/** The one way in which screens change a booking. */
export function useBookingChange(): BookingChange {
  const t = useTranslations()
  const locale = useLocale()
  const attempt = useOverbooking()
  const changeFollowing = useFollowingChange()
  const { warning } = useCourseWords()
  const hasPassed = useHasPassed()
  const { salonDay } = useSalonFacts()
  const underWay = useRef(new Set<string>())

  /** Names the guest, with her time after "Booking confirmed" and her new status after "Status updated". */
  function outcome(booking: Booking, update: BookingUpdate): string | undefined {
    if (update.treatments && !update.status) return isolateLtr(`${booking.time}–${booking.endTime}`)
    if (update.hasArrived) return `${isolate(booking.name)} · ${t('desk.actions.arrived')}`
    if (!update.status) return undefined
    const { name, status, cancelReason } = booking
    const statusText = t(cancelReason ? `bookings.reasons.${cancelReason}` : `bookings.statuses.${status}`)
    return isolate(name) + (status === 'confirmed' ? `\n${whenText(booking, locale)}` : ` · ${statusText}`)
  }

  function announce(after: ChangedBooking, update: BookingUpdate, success?: string, before?: Booking): void {
    const isMove = Boolean(update.date ?? update.time ?? update.therapistId)
    const statusTitle = update.status === 'confirmed' ? 'bookings.confirmed' : 'bookings.statusUpdated'
    const therapists = [...new Set(after.treatments.map(({ therapistName }) => isolate(therapistName)))]
    const tooClose = isMove ? warning(after.shortIntervals) : undefined
    // A late guest is often moved to a start that has just passed, which is no slip.
    const isLate =
      before &&
      hasPassed(before) &&
      salonDay(after).date === salonDay(before).date &&
      after.date + after.time >= before.date + before.time
    const caution = isMove && before && hasPassed(after) && !isLate ? t('desk.times.past') : tooClose
    const end = before && after.duration !== before.duration ? `–${after.endTime}` : ''
    showToast({
      title: success ?? t(update.status ? statusTitle : isMove ? 'desk.moved' : 'desk.changed'),
      description: isMove
        ? [
            whenText({ ...after, time: end ? isolateLtr(after.time + end) : after.time }, locale),
            ...(caution ? [caution] : therapists),
          ].join(' · ')
        : outcome(after, update),
      variant: caution ? 'destructive' : 'default',
      duration: before || caution ? UNDO_TOAST_MS : SUCCESS_TOAST_MS,
      action: before && {
        label: t('desk.undo'),
        onClick: () =>
          void change(after, undoOf(before, after), {
            success: t('desk.undone'),
            failure: t('desk.undoFailed'),
          }),
      },
    })
  }

  const { mutateAsync, isPending } = useAdminMutation({
    async send([{ id, version }, update, { undoable, success }]: [Target, BookingUpdate, ChangeOptions]) {
      const params = { id }
      // Undo needs the whole booking, which lists lack. The version check rejects a change made in between.
      const before = undoable ? await adminRequest('GET /admin/bookings/{id}', { params }) : undefined
      const scope = before ? await changeFollowing(before, { ...update, version }) : 'one'
      if (scope !== 'one') return scope === 'all'
      const isConfirming = update.status === 'confirmed' && !update.date && before?.status !== 'cancelled'
      const sender = (body: BookingUpdate) => (overbook?: string) =>
        adminRequest('PUT /admin/bookings/{id}', {
          params,
          body: { ...body, version, overbook, askFirst: true },
        })
      const late = before && lateStart(before, update)
      const after = await attempt(sender(update), {
        intent: isConfirming ? 'confirm' : 'book',
        overbook: update.overbook,
        wayOut: late
          ? {
              label: t('desk.overbook.shorten', { span: isolateLtr(`${late.time}–${before.endTime}`) }),
              send: sender(late),
            }
          : undefined,
      })
      // After a lost reply, `before` may show the change already, and then there is nothing to go back to.
      if (after) announce(after, update, success, after.version === before?.version ? undefined : before)
      return after !== null
    },
    failure: ([, update, { failure }]) =>
      failure ?? t(update.status ? 'bookings.statusFailed' : 'desk.changeFailed'),
  })

  async function change(
    booking: Target,
    update: BookingUpdate,
    options: ChangeOptions = {},
  ): Promise<boolean> {
    const key = `${booking.id}/${booking.version}`
    if (underWay.current.has(key)) return false
    underWay.current.add(key)
    try {
      return await mutateAsync([booking, update, options])
    } catch (error) {
      options.onError?.(error)
      return false
    } finally {
      underWay.current.delete(key)
    }
  }

  return { change, isPending }
}
