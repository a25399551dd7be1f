import { Search } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import type { Client, Duplicate } from '@/lib/clients/records/schemas'
import { isolate } from '@/lib/platform/i18n/format'
import { ClientLink } from './client-link'
import { ClientPicker } from './client-picker'
import { DuplicateActions } from './duplicate-actions'
import { MergeDialog } from './merge-dialog'
import { PanelButton } from './panel-button'
import { RecordLines } from './record-lines'

/** The most suggestions that the panel lists. Further ones move up as these are answered. */
const MAX_SUGGESTIONS = 3

export function DuplicatesPanel({ client, className }: { client: Client; className?: string }): ReactNode {
  const t = useTranslations('clients.duplicates')
  const pairs = useAdminPage('GET /admin/clients/duplicates', {
    query: { clientId: client.id },
    pageSize: MAX_SUGGESTIONS,
    fresh: true,
  })
  const [other, setOther] = useState<Client | 'picking'>()
  const close = (): void => setOther(undefined)

  const find = (
    <PanelButton aria-label={t('findLabel')} onClick={() => setOther('picking')}>
      <Search aria-hidden />
      {t('find')}
    </PanelButton>
  )

  function suggestion(pair: Duplicate): ReactNode {
    const duplicate = pair.first.id === client.id ? pair.second : pair.first
    return (
      <li key={duplicate.id} className="py-3 text-sm first:pt-0 last:pb-0">
        <ClientLink id={duplicate.id} name={duplicate.name} />
        <RecordLines client={duplicate} />
        <p className="mt-1 mb-3 font-medium text-wine">{t(`likeness.${pair.likeness}`)}</p>
        <DuplicateActions pair={pair} onMerge={() => setOther(duplicate)} />
      </li>
    )
  }

  return (
    <Panel title={t('title')} action={find} className={className}>
      <QueryState
        query={pairs}
        failure={t('loadFailed')}
        empty={<p className="text-sm text-muted">{t('none')}</p>}
      >
        {({ items }) => <ul className="divide-y">{items.map(suggestion)}</ul>}
      </QueryState>
      {other === 'picking' && (
        <ClientPicker
          title={t('findLabel')}
          description={t('findHint', { name: isolate(client.name) })}
          canPick={({ id }) => id !== client.id}
          onPick={setOther}
          onClose={close}
        />
      )}
      {typeof other === 'object' && (
        <MergeDialog records={[client, other]} onClose={close} shownId={client.id} />
      )}
    </Panel>
  )
}
