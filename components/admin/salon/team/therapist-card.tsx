import { CalendarClock, UserRoundMinus } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Avatar } from '@/components/admin/kit/avatar'
import { Button } from '@/components/ui/button'
import type { Therapist } from '@/lib/salon/team/schemas'
import { ExceptionList } from './exception-list'
import { FeedLine } from './feed-line'
import { RecordCard } from './record-card'
import type { ServiceGroup } from './service-groups'
import { WeekSummary } from './week-summary'

export type TherapistAction = 'edit' | 'exception' | 'leave'

interface TherapistCardProps {
  therapist: Therapist
  groups: ServiceGroup[]
  onAction(action: TherapistAction): void
}

export function TherapistCard({ therapist, groups, onAction }: TherapistCardProps): ReactNode {
  const t = useTranslations('team')
  const { name, serviceIds, shifts } = therapist
  const categories = groups.flatMap((group) => {
    const count = group.services.filter(({ id }) => serviceIds?.includes(id)).length
    const total = group.services.length
    if (count === 0) return []
    return count === total ? group.name : t('partOf', { category: group.name, count, total })
  })
  const addException = (
    <Button
      variant="ghost"
      size="sm"
      aria-label={`${t('exceptions.add')}: ${name}`}
      onClick={() => onAction('exception')}
      className="px-2.5!"
    >
      <CalendarClock aria-hidden />
      {t('exceptions.add')}
    </Button>
  )

  return (
    <RecordCard
      name={name}
      subtitle={serviceIds ? categories.join(' · ') || t('noServices') : t('allServices')}
      corner={<Avatar name={name} />}
      onEdit={() => onAction('edit')}
      onRemove={() => onAction('leave')}
      removal={{ label: t('remove'), icon: <UserRoundMinus aria-hidden /> }}
      action={addException}
    >
      {shifts ? (
        <WeekSummary week={shifts} closedLabel={t('dayOff')} />
      ) : (
        <p className="border-t pt-3 text-sm">{t('worksAllHours')}</p>
      )}
      <ExceptionList therapist={therapist} />
      <FeedLine therapist={therapist} />
    </RecordCard>
  )
}
