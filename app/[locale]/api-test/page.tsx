import type { Metadata } from 'next'
import { getTranslations } from 'next-intl/server'
import type { ReactNode } from 'react'
import { ClientMessages } from '@/components/i18n/client-messages'
import { DocumentPage } from '@/components/legal/document-page'
import { ApiProbe } from '@/components/site/api-probe'
import { unlistedMetadata } from '@/lib/seo/server/page-metadata'

export function generateMetadata(): Promise<Metadata> {
  return unlistedMetadata('diagnostics.title', 'diagnostics.lead')
}

export default async function ApiTestPage(): Promise<ReactNode> {
  const t = await getTranslations('diagnostics')
  return (
    <DocumentPage title={t('title')} lead={t('lead')}>
      <ClientMessages namespaces={['diagnostics']}>
        <ApiProbe />
      </ClientMessages>
    </DocumentPage>
  )
}
