import type { Metadata } from 'next'
import { getTranslations } from 'next-intl/server'
import type { ReactNode } from 'react'
import { DocumentPage } from '@/components/public/legal/document-page'
import { LegalDetails } from '@/components/public/legal/legal-details'
import { noticeFields } from '@/lib/salon/settings/legal-details'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { pageMetadata } from '@/lib/site/seo/server/page-metadata'

export function generateMetadata(): Promise<Metadata> {
  return pageMetadata('legal', 'site.legal')
}

export default async function LegalPage(): Promise<ReactNode> {
  const t = await getTranslations()
  const { settings } = await loadSalon()
  return (
    <DocumentPage eyebrow={t('legal.eyebrow')} title={t('site.legal')} lead={t('legal.lead')}>
      <LegalDetails settings={settings} fields={noticeFields(settings)} />
    </DocumentPage>
  )
}
