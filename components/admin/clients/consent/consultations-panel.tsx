import { Plus } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { PanelButton } from '@/components/admin/clients/records/panel-button'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { Badge } from '@/components/ui/badge'
import type { ConsultationBrief } from '@/lib/clients/consent/schemas'
import type { ClientDetails } from '@/lib/clients/records/schemas'
import { formatDate } from '@/lib/platform/i18n/format'
import { inLanguage } from '@/lib/platform/i18n/locales'
import { ConsultationDialog } from './consultation-dialog'
import { WithdrawnServices } from './withdrawn-services'

function RecordLine({ record }: { record: ConsultationBrief }): ReactNode {
  const t = useTranslations('consent')
  const locale = useLocale()
  const { id, advisedOn, advisedBy, services, method, voided, withdrawnServices } = record
  const end = voided?.reason ?? (withdrawnServices.length === services.length ? 'withdrawn' : undefined)
  return (
    <li>
      <Link href={`/admin/consultations/${id}`} prefetch={false} className="group block py-2.5 text-sm">
        <span className="flex items-center justify-between gap-3">
          <span className="font-semibold group-hover:text-wine group-hover:underline">
            {formatDate(advisedOn, locale, 'medium')}
          </span>
          <Badge tone={end ? 'danger' : 'success'}>{t(`states.${end ?? method}`)}</Badge>
        </span>
        <span className="text-muted">
          {services.map(({ name }) => inLanguage(name, locale)).join(' + ')} · <bdi>{advisedBy}</bdi>
        </span>
        <WithdrawnServices record={record} />
      </Link>
    </li>
  )
}

export function ConsultationsPanel(props: { client: ClientDetails; className?: string }): ReactNode {
  const { client, className } = props
  const t = useTranslations('consent')
  const [isRecording, setRecording] = useState(false)
  const records = useAdminQuery('GET /admin/clients/{id}/consultations', {
    params: { id: client.id },
    fresh: true,
  })
  const add = (
    <PanelButton aria-label={t('record')} onClick={() => setRecording(true)}>
      <Plus aria-hidden />
      {t('recordShort')}
    </PanelButton>
  )
  return (
    <Panel title={t('consultations')} action={add} className={className}>
      <QueryState
        query={records}
        failure={t('loadFailed')}
        empty={<p className="text-sm text-muted">{t('empty')}</p>}
      >
        {(items) => (
          <ul className="divide-y">
            {items.map((record) => (
              <RecordLine key={record.id} record={record} />
            ))}
          </ul>
        )}
      </QueryState>
      {isRecording && <ConsultationDialog client={client} onClose={() => setRecording(false)} />}
    </Panel>
  )
}
