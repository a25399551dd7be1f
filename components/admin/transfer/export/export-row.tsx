import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { EXPORT_FORMATS, type ExportKind } from '@/lib/transfer/export/constants'
import { type ExportFilters, useDownload } from './use-download'

interface ExportRowProps {
  kind: ExportKind
  hint: string
  query?: ExportFilters
  disabled?: boolean
}

export function ExportRow({ kind, hint, query, disabled }: ExportRowProps): ReactNode {
  const t = useTranslations('exports')
  const download = useDownload(`GET /admin/export/${kind}`)
  return (
    <li className="flex items-center gap-2 py-3 text-sm">
      <div className="min-w-0 grow">
        <p className="font-semibold">{t(`kinds.${kind}`)}</p>
        <p className="text-muted">{hint}</p>
      </div>
      {EXPORT_FORMATS.map((format) => (
        <Button
          key={format}
          variant="secondary"
          size="sm"
          aria-label={t('download', { kind: t(`kinds.${kind}`), format: t(`formats.${format}`) })}
          disabled={disabled}
          busy={download.isPending && download.variables?.format === format}
          onClick={() => download.mutate({ ...query, format })}
          className="shrink-0"
        >
          {t(`formats.${format}`)}
        </Button>
      ))}
    </li>
  )
}
