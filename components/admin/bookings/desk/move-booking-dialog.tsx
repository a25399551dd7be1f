'use client'

import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { z } from 'zod'
import { IntervalWarning } from '@/components/admin/bookings/courses/interval-warning'
import { useShortIntervals } from '@/components/admin/bookings/courses/use-courses'
import { useSlotRoom } from '@/components/admin/bookings/room/use-slot-room'
import { adminRequest } from '@/lib/api/admin-client'
import { bookingUpdate } from '@/lib/bookings/desk/schemas'
import { isolate } from '@/lib/platform/i18n/format'
import { completeTime } from '@/lib/platform/time/complete-time'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { type BookingDialogProps, ChangeDialog } from './change-dialog'
import { bookedTerms } from './lines/edited-lines'
import { SlotFields } from './slot-fields'
import { type SlotValues, useSlot } from './use-slot'
import { VisitSummary } from './visit-summary'
import { whenText } from './when-text'

const moveForm = z
  .custom<SlotValues>()
  .transform(({ date, time, therapistId, hasChosenTherapist }): z.input<typeof bookingUpdate> => ({
    date,
    time: completeTime(time),
    therapistId: therapistId || null,
    hasChosenTherapist: hasChosenTherapist && therapistId !== '',
  }))
  .pipe(bookingUpdate)

export function MoveBookingDialog({ booking, onClose }: BookingDialogProps): ReactNode {
  const t = useTranslations('desk')
  const locale = useLocale()
  const { id, name, date, time, hasChosenTherapist, treatments, discountPercent } = booking
  const therapistId = hasChosenTherapist ? String(booking.therapistId) : ''
  const form = useForm({
    resolver: formResolver(moveForm),
    defaultValues: { date, time, therapistId, hasChosenTherapist },
  })
  const slot = useSlot(useWatch({ control: form.control, compute: (all: SlotValues) => all }), {
    bookingId: id,
  })
  const serviceIds = treatments.map(({ serviceId }) => serviceId)
  const short = useShortIntervals(booking.clientId, { id, date: slot.date, serviceIds })
  const room = useSlotRoom({
    form,
    slot,
    name,
    send: ({ hasChosenTherapist }, accepted) =>
      adminRequest('PUT /admin/room', {
        body: { ...accepted, bookingId: id, version: booking.version, hasChosenTherapist },
      }),
    onDone: onClose,
  })
  return (
    <ChangeDialog
      booking={booking}
      onClose={onClose}
      form={form}
      undoable
      focusPanel
      title={t('moveTitle')}
      description={`${isolate(name)} · ${whenText(booking, locale)}`}
      submitLabel={t('actions.move')}
      summary={
        <>
          {room.button}
          <IntervalWarning short={short} className="mb-1.5 w-full" />
          <VisitSummary slot={slot} lines={treatments.map(bookedTerms)} discountPercent={discountPercent} />
        </>
      }
    >
      <SlotFields
        slot={slot}
        anyoneHint={t('therapist.stays', { name: isolate(treatments[0]?.therapistName ?? '') })}
      />
      {room.dialog}
    </ChangeDialog>
  )
}
