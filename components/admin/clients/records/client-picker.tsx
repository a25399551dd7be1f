import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import { QueryState } from '@/components/admin/kit/query-state'
import { SearchBox } from '@/components/admin/kit/search-box'
import { Dialog } from '@/components/ui/dialog'
import type { Client } from '@/lib/clients/records/schemas'
import { RecordLines } from './record-lines'

const MATCHES = 8

interface ClientPickerProps {
  title: string
  description: string
  /** A client for whom this is false is listed, but dimmed. */
  canPick(client: Client): boolean
  onPick(client: Client): void
  onClose(): void
}

export function ClientPicker({ canPick, onPick, ...dialog }: ClientPickerProps): ReactNode {
  const t = useTranslations()
  const [q, setQ] = useState('')
  const clients = useAdminPage('GET /admin/clients', { query: { q }, pageSize: MATCHES, fresh: true })
  const empty = <p className="py-3 text-sm text-muted">{t('clients.noMatch')}</p>

  return (
    <Dialog {...dialog}>
      <SearchBox label={t('clients.search')} value={q} onChange={setQ} />
      {/* The list has a fixed height, so that the search box does not move while the matches change. */}
      <div className="mt-3 h-96 overflow-y-auto">
        <QueryState query={clients} failure={t('desk.client.failed')} empty={empty}>
          {({ items, total }) => (
            <>
              <ul aria-label={t('desk.client.matches')} className="divide-y">
                {items.map((client) => (
                  <li key={client.id}>
                    <button
                      type="button"
                      disabled={!canPick(client)}
                      onClick={() => onPick(client)}
                      className="w-full px-2 py-2.5 text-start text-sm -outline-offset-2 enabled:hover:bg-blush disabled:opacity-55"
                    >
                      <bdi className="font-semibold wrap-anywhere">{client.name}</bdi>
                      <RecordLines client={client} />
                    </button>
                  </li>
                ))}
              </ul>
              {total > MATCHES && (
                <p className="border-t px-2 pt-3 text-sm text-muted">{t('clients.narrowDown')}</p>
              )}
            </>
          )}
        </QueryState>
      </div>
    </Dialog>
  )
}
