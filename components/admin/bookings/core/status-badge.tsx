import { CheckCheck, CircleCheck, CircleX, Clock, type LucideIcon, UserRoundX } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Badge, type Tone } from '@/components/ui/badge'
import type { CancelReason } from '@/lib/bookings/core/constants'
import type { BookingStatus } from '@/lib/scheduling/booking-status'

export const STATUS_LOOKS: Record<BookingStatus, { tone: Tone; icon: LucideIcon }> = {
  pending: { tone: 'warning', icon: Clock },
  confirmed: { tone: 'success', icon: CircleCheck },
  completed: { tone: 'neutral', icon: CheckCheck },
  cancelled: { tone: 'danger', icon: CircleX },
}

interface StatusProps {
  status: BookingStatus
  /** The badge shows the reason in place of "Cancelled". */
  cancelReason?: CancelReason | null
}

export function StatusLabel({ status, cancelReason }: StatusProps): ReactNode {
  const t = useTranslations('bookings')
  const Icon = cancelReason ? UserRoundX : STATUS_LOOKS[status].icon
  return (
    <>
      <Icon aria-hidden />
      {t(cancelReason ? `reasons.${cancelReason}` : `statuses.${status}`)}
    </>
  )
}

export function StatusBadge({ children, ...props }: StatusProps & { children?: ReactNode }): ReactNode {
  return (
    <Badge tone={STATUS_LOOKS[props.status].tone}>
      <StatusLabel {...props} />
      {children}
    </Badge>
  )
}
