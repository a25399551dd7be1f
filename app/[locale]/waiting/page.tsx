import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ClientMessages } from '@/components/i18n/client-messages'
import { WaitingPage } from '@/components/waiting/waiting-page'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { unlistedMetadata } from '@/lib/seo/server/page-metadata'
import { formatPhone } from '@/lib/text/phone'

export function generateMetadata(): Promise<Metadata> {
  return unlistedMetadata('waiting.title', 'waitingPage.description')
}

export default async function Page(): Promise<ReactNode> {
  const { currency, phone, whatsapp } = (await loadSalon()).settings
  return (
    <div className="page-width min-h-[calc(100dvh-4rem)] py-10 lg:py-24">
      <ClientMessages namespaces={['waiting', 'waitingPage', 'wizard']}>
        <WaitingPage currency={currency} numbers={{ phone: formatPhone(phone), whatsapp }} />
      </ClientMessages>
    </div>
  )
}
