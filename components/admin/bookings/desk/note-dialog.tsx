import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useForm } from 'react-hook-form'
import { z } from 'zod'
import { Field } from '@/components/ui/field'
import { Textarea } from '@/components/ui/input'
import { bookingUpdate } from '@/lib/bookings/desk/schemas'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { type BookingDialogProps, ChangeDialog } from './change-dialog'

const noteForm = z.object({ note: bookingUpdate.shape.note })

export function NoteDialog({ booking, onClose }: BookingDialogProps): ReactNode {
  const t = useTranslations('desk')
  const form = useForm({ resolver: formResolver(noteForm), defaultValues: { note: booking.note } })
  return (
    <ChangeDialog booking={booking} onClose={onClose} form={form} size="sm" title={<bdi>{booking.name}</bdi>}>
      <Field label={t('note')} hint={t('noteHint')} error={form.formState.errors.note?.message}>
        <Textarea {...form.register('note')} dir="auto" />
      </Field>
    </ChangeDialog>
  )
}
