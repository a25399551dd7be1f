import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { QueryState } from '@/components/admin/kit/query-state'
import { EmptyState } from '@/components/ui/states'
import { isolate } from '@/lib/platform/i18n/format'
import type { Therapist } from '@/lib/salon/team/schemas'
import { ExceptionDialog } from './exception-dialog'
import { FormerTherapists } from './former-therapists'
import { CardGrid } from './record-card'
import { RemoveDialog } from './remove-dialog'
import { TeamNotices } from './team-notices'
import { type TherapistAction, TherapistCard } from './therapist-card'
import { TherapistDialog } from './therapist-dialog'
import { useOpeningHours, useTherapists } from './use-team'
import type { ViewProps } from './view-props'

export function TherapistsView({ groups, isAdding, onAdded }: ViewProps): ReactNode {
  const t = useTranslations('team')
  const query = useTherapists()
  const openingHours = useOpeningHours()
  const [task, setTask] = useState<{ action: TherapistAction; opened: Therapist }>()
  const therapist = query.data?.find(({ id }) => id === task?.opened.id) ?? task?.opened
  const close = (): void => setTask(undefined)

  function team(therapists: Therapist[]): ReactNode {
    const active = therapists.filter(({ isActive }) => isActive)
    return (
      <div className="flex flex-col gap-3 md:gap-4">
        <TeamNotices
          therapists={therapists}
          groups={groups}
          onRename={(opened) => setTask({ action: 'edit', opened })}
        />
        {active.length === 0 && <EmptyState title={t('empty')} hint={t('emptyHint')} />}
        <CardGrid>
          {active.map((opened) => (
            <TherapistCard
              key={opened.id}
              therapist={opened}
              groups={groups}
              onAction={(action) => setTask({ action, opened })}
            />
          ))}
        </CardGrid>
        <FormerTherapists therapists={therapists.filter(({ isActive }) => !isActive)} />
      </div>
    )
  }

  return (
    <>
      <QueryState query={query} failure={t('loadFailed')}>
        {team}
      </QueryState>
      {openingHours && isAdding && (
        <TherapistDialog groups={groups} openingHours={openingHours} onClose={onAdded} />
      )}
      {openingHours && task?.action === 'edit' && (
        <TherapistDialog therapist={therapist} groups={groups} openingHours={openingHours} onClose={close} />
      )}
      {openingHours && therapist && task?.action === 'exception' && (
        <ExceptionDialog therapist={therapist} openingHours={openingHours} onClose={close} />
      )}
      {therapist && task?.action === 'leave' && (
        <RemoveDialog
          texts="team"
          path="therapists"
          record={therapist}
          name={isolate(therapist.name)}
          onClose={close}
        />
      )}
    </>
  )
}
