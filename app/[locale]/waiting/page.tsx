import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ClientMessages } from '@/components/public/shell/client-messages'
import { WaitingPage } from '@/components/public/waiting-list/waiting-page'
import { formatPhone } from '@/lib/platform/text/phone'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { unlistedMetadata } from '@/lib/site/seo/server/page-metadata'

export function generateMetadata(): Promise<Metadata> {
  return unlistedMetadata('waiting.title', 'waitingPage.description')
}

export default async function Page(): Promise<ReactNode> {
  const { currency, phone, whatsapp } = (await loadSalon()).settings
  return (
    <div className="page-width min-h-[calc(100dvh-4rem)] py-10 lg:py-24">
      <ClientMessages namespaces={['waiting', 'waitingPage', 'wizard', 'price']}>
        <WaitingPage currency={currency} numbers={{ phone: formatPhone(phone), whatsapp }} />
      </ClientMessages>
    </div>
  )
}
