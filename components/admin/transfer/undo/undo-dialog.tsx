import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useReload } from '@/components/admin/kit/data/use-admin-query'
import { FactList } from '@/components/admin/kit/fact-list'
import { Button } from '@/components/ui/button'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { Dialog } from '@/components/ui/dialog'
import { adminRequest } from '@/lib/api/admin-client'
import { formatDate, formatNumber } from '@/lib/platform/i18n/format'
import { LONGEST_RUN_MS } from '@/lib/transfer/import/limits'
import { TALLIED, type Tally, type UndoReport } from '@/lib/transfer/undo/schemas'

/** Words a tally, such as "Bookings: 12 · Clients: 3". */
export function TallyText({ tally }: { tally: Tally }): ReactNode {
  const t = useTranslations('import.undo')
  const locale = useLocale()
  const parts = TALLIED.flatMap((each) =>
    tally[each] ? `${t(`records.${each}`)}:\u00a0${formatNumber(tally[each], locale)}` : [],
  )
  return parts.join(' · ') || t('nothing')
}

function UndoResult({
  report: { removed, kept, left },
  onClose,
}: {
  report: UndoReport
  onClose(): void
}): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const hasLeft = left.length > 0
  return (
    <Dialog
      title={t(hasLeft ? 'import.undo.partly' : 'import.undo.done')}
      size="sm"
      onClose={onClose}
      footer={
        <Button onClick={onClose} className="max-sm:grow">
          {t('common.close')}
        </Button>
      }
    >
      <FactList
        facts={[
          [t('import.undo.removed'), <TallyText key="removed" tally={removed} />],
          [t('import.undo.kept'), hasLeft && <TallyText key="kept" tally={kept} />],
        ]}
      />
      {hasLeft && (
        <ul
          tabIndex={0}
          aria-label={t('import.undo.kept')}
          className="mt-2 max-h-64 divide-y overflow-y-auto rounded-panel bg-sand px-3 text-sm"
        >
          {left.map(({ entity, id, name, date, reason }, at) => (
            <li key={`${entity} ${id} ${at}`} className="flex items-baseline justify-between gap-3 py-2">
              <span className="min-w-0 wrap-anywhere">
                <bdi className="font-medium">{name.trim() || t('walkIn.guest')}</bdi>
                <span className="block text-xs text-muted">
                  {[t(`import.undo.records.${entity}`), date && formatDate(date, locale, 'medium')]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </span>
              <span className="shrink-0 text-muted">{t(`import.undo.reasons.${reason}`)}</span>
            </li>
          ))}
        </ul>
      )}
      {left.some(({ reason }) => reason === 'inUse') && (
        <p className="mt-3 text-sm text-muted">{t('import.undo.keptHint')}</p>
      )}
    </Dialog>
  )
}

interface UndoDialogProps {
  importId: number
  /** Says which import is meant. */
  children?: ReactNode
  onClose(isUndone: boolean): void
}

/** Asks before undoing an import, and then says what was removed and what stays. */
export function UndoDialog({ importId, children, onClose }: UndoDialogProps): ReactNode {
  const t = useTranslations('import.undo')
  const reload = useReload()
  const undo = useAdminMutation({
    send: () =>
      adminRequest('POST /admin/imports/{id}/undo', { params: { id: importId }, timeoutMs: LONGEST_RUN_MS }),
    failure: t('failed'),
    // An undo that broke off may have removed some records.
    onError: () => reload(),
  })
  if (undo.data) return <UndoResult report={undo.data} onClose={() => onClose(true)} />
  return (
    <ConfirmDialog
      title={t('question')}
      description={t('effect')}
      confirmLabel={t('confirm')}
      busy={undo.isPending}
      onConfirm={() => undo.mutate()}
      onClose={() => onClose(false)}
    >
      {children}
    </ConfirmDialog>
  )
}
