import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { BookingDialogProps } from '@/components/admin/bookings/desk/change-dialog'
import { useBookingChange } from '@/components/admin/bookings/desk/use-booking-change'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { Switch } from '@/components/ui/switch'
import type { Booking } from '@/lib/bookings/core/schemas'
import { isolate } from '@/lib/platform/i18n/format'

/** Marks a course visit as a no-show, once staff have said whether that uses it up. */
export function MissedVisitDialog({ booking, onClose }: BookingDialogProps): ReactNode {
  const t = useTranslations('courses.missed')
  const { change, isPending } = useBookingChange()

  async function save(usesCourseVisit: boolean): Promise<void> {
    const update = { status: 'cancelled', cancelReason: 'no-show', usesCourseVisit } as const
    if (await change(booking, update, { undoable: true })) onClose()
  }

  return (
    <Dialog
      size="sm"
      title={t('question')}
      description={t('hint', { name: isolate(booking.name) })}
      onClose={onClose}
    >
      <div className="flex flex-col gap-2">
        {(['keep', 'useUp'] as const).map((answer) => (
          <Button
            key={answer}
            variant="secondary"
            disabled={isPending}
            // The second click of a double click on "No-show" must not answer.
            onClick={({ detail: clicks }) => clicks < 2 && void save(answer === 'useUp')}
          >
            {t(answer)}
          </Button>
        ))}
      </div>
    </Dialog>
  )
}

/** Lets staff change their answer afterwards. */
export function MissedVisitSwitch({ booking }: { booking: Booking }): ReactNode {
  const t = useTranslations('courses.missed')
  const { change, isPending } = useBookingChange()
  return (
    <Switch
      label={t('usesUp')}
      checked={booking.usesCourseVisit}
      onChange={(usesCourseVisit) => !isPending && void change(booking, { usesCourseVisit })}
    />
  )
}
