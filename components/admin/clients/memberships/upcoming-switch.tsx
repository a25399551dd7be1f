import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { Switch } from '@/components/ui/switch'
import type { Booking } from '@/lib/bookings/core/schemas'

/** Whether a membership would raise a booking's discount. */
export function gainsDiscount(
  booking: Booking,
  { discountPercent, expiresAt }: { discountPercent: number; expiresAt?: string | null },
): boolean {
  return booking.discountPercent < discountPercent && (!expiresAt || booking.date <= expiresAt)
}

interface UpcomingSwitchProps {
  clientId: number
  label: string
  isAffected(booking: Booking): boolean
  checked: boolean
  onChange(checked: boolean): void
}

/** Offers to apply a membership change to the client's upcoming bookings, and says how many there are. */
export function UpcomingSwitch({ clientId, isAffected, ...control }: UpcomingSwitchProps): ReactNode {
  const t = useTranslations('memberships')
  const upcoming = useAdminQuery('GET /admin/clients/{id}/visits', {
    params: { id: clientId },
    query: { when: 'upcoming' },
    fresh: true,
  })
  return (
    <div>
      <Switch {...control} />
      <p aria-live="polite" className="text-sm text-muted">
        {upcoming.data && `${t('affected', { count: upcoming.data.filter(isAffected).length })} `}
        {t('pastStays')}
      </p>
    </div>
  )
}
