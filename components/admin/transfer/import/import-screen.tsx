'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { PageHeader } from '@/components/admin/kit/page-header'
import { RecentImports } from '@/components/admin/transfer/undo/recent-imports'
import { ChoiceCard } from '@/components/ui/choice-card'
import { IMPORT_KINDS, type ImportKind } from '@/lib/transfer/import/columns'
import { ImportPanel } from './import-panel'

export function ImportScreen(): ReactNode {
  const t = useTranslations('import')
  const [kind, setKind] = useState<ImportKind>('clients')

  const kinds = (hasFile: boolean): ReactNode => (
    <div role="radiogroup" aria-label={t('what')} className="grid grid-cols-2 gap-2 xl:grid-cols-4">
      {IMPORT_KINDS.map((each) => (
        <ChoiceCard key={each} name="kind" checked={each === kind} onChange={() => setKind(each)}>
          <span className="block font-semibold">{t(`kinds.${each}`)}</span>
          {!hasFile && <span className="text-muted max-sm:hidden">{t(`kindHints.${each}`)}</span>}
        </ChoiceCard>
      ))}
    </div>
  )
  return (
    <>
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
      <ImportPanel kind={kind} controls={kinds}>
        <RecentImports />
      </ImportPanel>
    </>
  )
}
