import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { useScheduleEdit } from '@/components/admin/bookings/affected/use-schedule-edit'
import { Panel } from '@/components/admin/kit/panel'
import { Button } from '@/components/ui/button'
import { adminRequest } from '@/lib/api/admin-client'
import type { Therapist } from '@/lib/salon/team/schemas'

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
