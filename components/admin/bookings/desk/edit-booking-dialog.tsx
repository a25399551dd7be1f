import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { z } from 'zod'
import { IntervalWarning } from '@/components/admin/bookings/courses/interval-warning'
import { useShortIntervals } from '@/components/admin/bookings/courses/use-courses'
import { useRecordForm } from '@/components/admin/kit/use-record-form'
import { phrase } from '@/lib/platform/i18n/phrase'
import { formatPhone } from '@/lib/platform/text/phone'
import { emailOrStored, optional, personName, phone } from '@/lib/platform/validation/fields'
import { isOpen } from '@/lib/scheduling/booking-status'
import { type BookingDialogProps, ChangeDialog } from './change-dialog'
import { ContactFields } from './contact-fields'
import { ServiceChooser } from './service-chooser'
import { useServiceChoices } from './use-service-choices'
import { VisitSummary } from './visit-summary'

const editForm = z.object({
  serviceIds: z.array(z.number()).min(1, phrase('desk.treatments.missing')),
  name: personName,
  phone: optional(phone),
  email: optional(emailOrStored),
})

export function EditBookingDialog({ booking, onClose }: BookingDialogProps): ReactNode {
  const t = useTranslations('desk')
  const { form, editsIn } = useRecordForm(editForm, {
    serviceIds: booking.treatments.map(({ serviceId }) => serviceId),
    name: booking.name,
    phone: booking.phone ? formatPhone(booking.phone) : '',
    email: booking.email ?? '',
  })
  const serviceIds = useWatch({ control: form.control, name: 'serviceIds' })
  const serviceChoices = useServiceChoices(serviceIds, { booked: booking.treatments })
  const short = useShortIntervals(booking.clientId, { id: booking.id, date: booking.date, serviceIds })
  return (
    <ChangeDialog
      booking={booking}
      onClose={onClose}
      form={form}
      editsIn={editsIn}
      focusPanel
      title={t('editTitle')}
      summary={
        <VisitSummary
          slot={booking}
          treatments={serviceChoices.chosen}
          discountPercent={booking.discountPercent}
        />
      }
    >
      <ServiceChooser {...serviceChoices} />
      <IntervalWarning short={isOpen(booking) ? short : []} />
      <ContactFields />
      <p className="text-sm text-muted">{t('editHint')}</p>
    </ChangeDialog>
  )
}
