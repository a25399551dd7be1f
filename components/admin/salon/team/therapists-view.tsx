import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { useScheduleEdit } from '@/components/admin/bookings/affected/use-schedule-edit'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { CertificateRule } from '@/components/admin/salon/certificates/certificate-rule'
import { ExpiryWarnings } from '@/components/admin/salon/certificates/expiry-warnings'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { EmptyState } from '@/components/ui/states'
import { adminRequest } from '@/lib/api/admin-client'
import { isolate } from '@/lib/platform/i18n/format'
import { isUnnamed } from '@/lib/salon/team/is-unnamed'
import type { Therapist } from '@/lib/salon/team/schemas'
import { ExceptionDialog } from './exception-dialog'
import { CardGrid } from './record-card'
import { RemoveDialog } from './remove-dialog'
import { type ServiceGroup, unperformedServices } from './service-groups'
import { type TherapistAction, TherapistCard } from './therapist-card'
import { TherapistDialog } from './therapist-dialog'
import { useServiceSummary } from './use-service-summary'
import { useOpeningHours, useTherapists } from './use-team'
import type { ViewProps } from './view-props'

interface TeamNoticesProps {
  therapists: Therapist[]
  groups: ServiceGroup[]
  onRename(therapist: Therapist): void
}

function TeamNotices({ therapists, groups, onRename }: TeamNoticesProps): ReactNode {
  const t = useTranslations('team')
  const canEdit = useCan('team:write')
  const salonName = useSalonFacts().name
  const unnamed = therapists.find((therapist) => isUnnamed(therapist, salonName))
  const summarize = useServiceSummary(groups)
  const unperformed = unperformedServices(groups, therapists)
  return (
    <>
      {canEdit && unnamed && (
        <Notice tone="accent" className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
          {t('unnamed')}
          <Button variant="secondary" size="sm" onClick={() => onRename(unnamed)}>
            {t('rename')}
          </Button>
        </Notice>
      )}
      {unperformed.length > 0 && (
        <Notice tone="warning">
          <strong className="block font-semibold">{t('unperformed')}</strong>
          {summarize(unperformed.map(({ id }) => id)).join(' · ')}
        </Notice>
      )}
    </>
  )
}

function FormerTherapist({ therapist }: { therapist: Therapist }): ReactNode {
  const t = useTranslations('team')
  const canEdit = useCan('team:write')
  const { id, version } = therapist
  const save = useScheduleEdit({
    send: () =>
      adminRequest('PUT /admin/therapists/{id}', { params: { id }, body: { isActive: true, version } }),
    success: t('saved'),
    failure: t('saveFailed'),
  })
  return (
    <li className="flex min-h-14 items-center justify-between gap-3 text-sm">
      <bdi className="font-semibold wrap-anywhere">{therapist.name}</bdi>
      {canEdit && (
        <Button
          variant="secondary"
          size="sm"
          aria-label={`${t('bringBack')}: ${therapist.name}`}
          busy={save.isPending}
          onClick={() => save.mutate()}
        >
          {t('bringBack')}
        </Button>
      )}
    </li>
  )
}

function FormerTherapists({ therapists }: { therapists: Therapist[] }): ReactNode {
  const t = useTranslations('team')
  if (therapists.length === 0) return null
  return (
    <Panel title={t('former')}>
      <ul className="-mb-2 divide-y">
        {therapists.map((therapist) => (
          <FormerTherapist key={therapist.id} therapist={therapist} />
        ))}
      </ul>
    </Panel>
  )
}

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
        <ExpiryWarnings />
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
        <CertificateRule groups={groups} />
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
