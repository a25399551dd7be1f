'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { PageHeader } from '@/components/admin/kit/page-header'
import { ChoiceCard } from '@/components/ui/choice-card'
import { IMPORT_KINDS, type ImportKind } from '@/lib/transfer/import/columns'
import { FileChooser } from './file-chooser'
import { FileImport } from './file-import'

export function ImportScreen(): ReactNode {
  const t = useTranslations('import')
  const [kind, setKind] = useState<ImportKind>('clients')
  const [chosen, setChosen] = useState<{ file?: File; count: number }>({ count: 0 })
  const [isRunning, setRunning] = useState(false)
  const { file, count } = chosen
  const choose = (next?: File): void => setChosen({ file: next, count: count + 1 })

  return (
    <>
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
      <div className="flex flex-col gap-4">
        <fieldset disabled={isRunning} className="flex min-w-0 flex-col gap-3">
          <div role="radiogroup" aria-label={t('what')} className="grid gap-2 sm:grid-cols-3">
            {IMPORT_KINDS.map((each) => (
              <ChoiceCard key={each} name="kind" checked={each === kind} onChange={() => setKind(each)}>
                <span className="block font-semibold">{t(`kinds.${each}`)}</span>
                {!file && <span className="text-muted">{t(`kindHints.${each}`)}</span>}
              </ChoiceCard>
            ))}
          </div>
          <FileChooser file={file} onChoose={choose} />
        </fieldset>
        {file && (
          <FileImport
            key={`${kind} ${count}`}
            kind={kind}
            file={file}
            onRunning={setRunning}
            onFinish={() => choose()}
          />
        )}
      </div>
    </>
  )
}
