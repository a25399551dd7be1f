import { CheckCheck, CircleCheck, CircleX, Clock, type LucideIcon } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Badge, type Tone } from '@/components/ui/badge'
import type { BookingStatus } from '@/lib/booking/constants'

export const STATUS_LOOKS: Record<BookingStatus, { tone: Tone; icon: LucideIcon }> = {
  pending: { tone: 'warning', icon: Clock },
  confirmed: { tone: 'success', icon: CircleCheck },
  completed: { tone: 'neutral', icon: CheckCheck },
  cancelled: { tone: 'danger', icon: CircleX },
}

export function StatusLabel({ status }: { status: BookingStatus }): ReactNode {
  const t = useTranslations('bookings.statuses')
  const { icon: Icon } = STATUS_LOOKS[status]
  return (
    <>
      <Icon aria-hidden />
      {t(status)}
    </>
  )
}

export function StatusBadge({
  status,
  children,
}: {
  status: BookingStatus
  children?: ReactNode
}): ReactNode {
  return (
    <Badge tone={STATUS_LOOKS[status].tone}>
      <StatusLabel status={status} />
      {children}
    </Badge>
  )
}
