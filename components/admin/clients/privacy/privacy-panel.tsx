import { Eraser, FileText } from 'lucide-react'
import { useTranslations } from 'next-intl'
import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { Panel } from '@/components/admin/kit/panel'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import type { ClientDetails } from '@/lib/clients/records/schemas'
import { EraseDialog } from './erase-dialog'

export function PrivacyPanel({
  client,
  className,
}: {
  client: ClientDetails
  className?: string
}): ReactNode {
  const t = useTranslations('rights')
  const [isErasing, setErasing] = useState(false)
  if (!useCan('privacy:manage')) return null
  return (
    <Panel title={t('title')} className={className}>
      <p className="text-sm text-muted">{t('intro')}</p>
      <div className="mt-3 flex flex-wrap gap-2 *:grow">
        <Link
          href={`/admin/clients/${client.id}/data`}
          prefetch={false}
          className={buttonClass({ variant: 'secondary', size: 'sm' })}
        >
          <FileText aria-hidden />
          {t('data.action')}
        </Link>
        <Button variant="secondary" size="sm" className="text-danger!" onClick={() => setErasing(true)}>
          <Eraser aria-hidden />
          {t('erase.action')}
        </Button>
      </div>
      {isErasing && <EraseDialog client={client} onClose={() => setErasing(false)} />}
    </Panel>
  )
}
