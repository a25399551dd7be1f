import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { Panel } from '@/components/admin/kit/panel'
import { Button } from '@/components/ui/button'
import type { Therapist } from '@/lib/salon/team/schemas'
import { useSave } from './use-save'

function FormerTherapist({ therapist }: { therapist: Therapist }): ReactNode {
  const t = useTranslations('team')
  const canEdit = useCan('team:write')
  const save = useSave({ texts: 'team', path: 'therapists', record: therapist })
  return (
    <li className="flex min-h-14 items-center justify-between gap-3 text-sm">
      <bdi className="font-semibold wrap-anywhere">{therapist.name}</bdi>
      {canEdit && (
        <Button
          variant="secondary"
          size="sm"
          aria-label={`${t('bringBack')}: ${therapist.name}`}
          busy={save.isPending}
          onClick={() => save.mutate({ isActive: true })}
        >
          {t('bringBack')}
        </Button>
      )}
    </li>
  )
}

export function FormerTherapists({ therapists }: { therapists: Therapist[] }): ReactNode {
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
