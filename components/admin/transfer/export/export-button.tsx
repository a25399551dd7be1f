import { Download } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { ChoiceMenu } from '@/components/admin/kit/choice-menu'
import { Button } from '@/components/ui/button'
import { EXPORT_FORMATS, type ExportKind } from '@/lib/transfer/export/constants'
import { type ExportFilters, useDownload } from './use-download'

/** A header button that exports what the screen's filters show. It is hidden from users who may not export. */
export function ExportButton({ kind, query }: { kind: ExportKind; query?: ExportFilters }): ReactNode {
  const t = useTranslations('exports')
  const download = useDownload(`GET /admin/export/${kind}`)
  if (!useCan('data:export')) return null
  return (
    <ChoiceMenu
      options={EXPORT_FORMATS.map((value) => ({ value, label: t(`menu.${value}`) }))}
      onChange={(format) => download.mutate({ ...query, format })}
      disabled={download.isPending}
    >
      <Button variant="ghost" size="sm" busy={download.isPending} className="max-md:px-3 print:hidden">
        {!download.isPending && <Download aria-hidden />}
        <span className="max-md:sr-only">{t('button')}</span>
      </Button>
    </ChoiceMenu>
  )
}
