import { Check, CircleSlash, Clock, type LucideIcon, RotateCw, Send, TriangleAlert } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Badge, type Tone } from '@/components/ui/badge'
import type { NoticeStatus } from '@/lib/messaging/outbox/constants'
import type { MailRecord } from '@/lib/messaging/outbox/schemas'

const LOOKS: Record<NoticeStatus | 'retrying', { tone: Tone; icon: LucideIcon }> = {
  waiting: { tone: 'accent', icon: Clock },
  retrying: { tone: 'warning', icon: RotateCw },
  sending: { tone: 'accent', icon: Send },
  sent: { tone: 'success', icon: Check },
  failed: { tone: 'danger', icon: TriangleAlert },
  dropped: { tone: 'neutral', icon: CircleSlash },
}

export function MailStatusBadge({ mail }: { mail: MailRecord }): ReactNode {
  const t = useTranslations('outbox.statuses')
  const status = mail.status === 'waiting' && mail.failure ? 'retrying' : mail.status
  const { tone, icon: Icon } = LOOKS[status]
  return (
    <Badge tone={tone}>
      <Icon aria-hidden />
      {t(status)}
    </Badge>
  )
}
