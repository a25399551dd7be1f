import type { Metadata } from 'next'
import { getTranslations } from 'next-intl/server'
import type { ReactNode } from 'react'
import { DocumentPage } from '@/components/public/legal/document-page'
import { ApiProbe } from '@/components/public/shell/api-probe'
import { ClientMessages } from '@/components/public/shell/client-messages'
import { unlistedMetadata } from '@/lib/site/seo/server/page-metadata'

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
