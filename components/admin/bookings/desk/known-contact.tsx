import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useState } from 'react'
import { useWatch } from 'react-hook-form'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import type { Client } from '@/lib/clients/records/schemas'
import { ClientSummary } from './client-summary'

const MATCHES = 3
const PAUSE_MS = 300

interface KnownContactProps {
  pickLabel: string
  onPick(client: Client): void
}

/** Names the clients who have the number or the address that the enclosing form holds for a new one. */
export function KnownContact({ pickLabel, onPick }: KnownContactProps): ReactNode {
  const t = useTranslations('clients.known')
  const [phone, email] = useWatch<Record<'phone' | 'email', string | null>, ['phone', 'email']>({
    name: ['phone', 'email'],
  })
  const [sought, setSought] = useState({ phone: '', email: '' })
  useEffect(() => {
    const timer = setTimeout(() => setSought({ phone: phone ?? '', email: email ?? '' }), PAUSE_MS)
    return () => clearTimeout(timer)
  }, [phone, email])
  const isSought = sought.phone !== '' || sought.email !== ''
  const { data: clients = [] } = useAdminQuery('GET /admin/clients', {
    query: { ...sought, limit: MATCHES },
    enabled: isSought,
    // No reload after saving, or the hint would name the client who has just been added.
    once: true,
    keepPrevious: true,
  })
  if (!isSought || clients.length === 0) return null

  return (
    <Notice tone="warning">
      <p className="font-semibold">{t('title')}</p>
      <ul className="my-2 divide-y rounded-control bg-paper text-ink">
        {clients.map((client) => (
          <li key={client.id} className="flex items-center gap-2 px-3 py-2">
            <ClientSummary client={client} />
            <Button
              variant="secondary"
              size="sm"
              aria-label={`${pickLabel}: ${client.name}`}
              onClick={() => onPick(client)}
            >
              {pickLabel}
            </Button>
          </li>
        ))}
      </ul>
      <p>{t('hint')}</p>
    </Notice>
  )
}
