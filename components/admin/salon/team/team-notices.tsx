import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { DEFAULT_SETTINGS } from '@/lib/salon/settings/settings'
import type { Therapist } from '@/lib/salon/team/schemas'
import { type ServiceGroup, unperformedServices } from './service-groups'

interface TeamNoticesProps {
  therapists: Therapist[]
  groups: ServiceGroup[]
  onRename(therapist: Therapist): void
}

export function TeamNotices({ therapists, groups, onRename }: TeamNoticesProps): ReactNode {
  const t = useTranslations('team')
  const canEdit = useCan('team:write')
  const unnamed = therapists.find(({ name, isActive }) => isActive && name === DEFAULT_SETTINGS.name)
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
          {unperformed.map(({ name }) => name).join(' · ')}
        </Notice>
      )}
    </>
  )
}
