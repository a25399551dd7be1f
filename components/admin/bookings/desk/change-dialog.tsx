import type { ComponentProps, ReactNode } from 'react'
import { type FieldValues, FormProvider, type UseFormReturn } from 'react-hook-form'
import { markFields } from '@/components/admin/kit/data/mark-fields'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import type { Booking } from '@/lib/bookings/core/schemas'
import type { BookingUpdate } from '@/lib/bookings/desk/schemas'
import { useBookingChange } from './use-booking-change'

export interface BookingDialogProps {
  booking: Booking
  onClose(): void
}

type ChangeDialogProps<Values extends FieldValues> = BookingDialogProps &
  Omit<ComponentProps<typeof FormDialog>, 'open' | 'busy' | 'onSubmit'> & {
    form: UseFormReturn<Values, unknown, BookingUpdate>
    undoable?: boolean
  }

/** A form whose result is an update of the booking. It closes once that is saved, and otherwise stays as typed. */
export function ChangeDialog<Values extends FieldValues>(props: ChangeDialogProps<Values>): ReactNode {
  const { booking, form, undoable, ...frame } = props
  const { change, isPending } = useBookingChange()

  async function save(update: BookingUpdate): Promise<void> {
    const onError = (error: unknown): void => markFields(form, error)
    if (await change(booking, update, { undoable, onError })) frame.onClose()
  }

  return (
    <FormProvider {...form}>
      <FormDialog {...frame} busy={isPending} onSubmit={form.handleSubmit(save)} />
    </FormProvider>
  )
}
