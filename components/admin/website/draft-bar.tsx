import { clsx } from 'clsx'
import { Eye, History, PenLine, Trash2 } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { SaveNotice } from './save-notice'
import type { Autosave } from './use-autosave'
import { useDraftAction } from './use-draft-action'

const DOTS = {
  published: 'bg-success',
  draft: 'bg-warning',
  saving: 'bg-edge',
  unsaved: 'bg-danger',
}

function labelOf({ state, record }: Autosave): keyof typeof DOTS {
  if (state === 'saved') return record.hasChanges ? 'draft' : 'published'
  return state === 'saving' ? 'saving' : 'unsaved'
}

interface DraftBarProps {
  autosave: Autosave
  isPreviewing: boolean
  onPreview(isPreviewing: boolean): void
}

/** Says how the draft stands, and publishes, discards or reverts it. It stays at the bottom of the window. */
export function DraftBar({ autosave, isPreviewing, onPreview }: DraftBarProps): ReactNode {
  const t = useTranslations('website')
  const [asked, ask] = useState<'discard' | 'revert' | null>(null)
  const label = labelOf(autosave)
  const hasDraft = label !== 'published'

  const { act, isPending } = useDraftAction(autosave, { onClose: () => ask(null) })

  const lesser = hasDraft ? 'discard' : autosave.record.hasEarlier && 'revert'
  return (
    <div
      data-draft-bar
      className="bottom-(--bottom-bar) z-20 bg-ivory max-md:fixed max-md:inset-x-0 md:sticky md:-mb-8 md:rounded-t-panel md:pb-4"
    >
      <div className="border-t bg-paper md:rounded-panel md:border md:shadow-float">
        <SaveNotice autosave={autosave} />
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1 px-4 py-2 max-sm:pt-1.5">
          <p
            role="status"
            className="flex min-w-0 items-center gap-2 text-xs font-semibold max-sm:w-full sm:flex-1 sm:text-sm"
          >
            <span className={clsx('size-2 shrink-0 rounded-full', DOTS[label])} />
            {t(`states.${label}`)}
          </p>
          {lesser && (
            <Button
              variant="ghost"
              size="sm"
              onClick={() => ask(lesser)}
              className="min-w-11 max-sm:-ms-3 max-sm:-me-1 max-sm:px-0"
            >
              {lesser === 'discard' ? <Trash2 aria-hidden /> : <History aria-hidden />}
              <span className="max-sm:sr-only">{t(`${lesser}.action`)}</span>
            </Button>
          )}
          <Button
            variant="secondary"
            size="sm"
            onClick={() => onPreview(!isPreviewing)}
            className="max-sm:flex-1 max-sm:px-2 lg:hidden"
          >
            {isPreviewing ? <PenLine aria-hidden /> : <Eye aria-hidden />}
            {t(isPreviewing ? 'preview.close' : 'preview.title')}
          </Button>
          <Button
            size="sm"
            disabled={!hasDraft}
            busy={isPending && !asked}
            onClick={() => void act('publish')}
            className="max-sm:flex-1 max-sm:px-2"
          >
            {t('publish.action')}
          </Button>
        </div>
      </div>
      {asked && (
        <ConfirmDialog
          title={t(`${asked}.title`)}
          description={t(`${asked}.text`)}
          confirmLabel={t(`${asked}.action`)}
          variant={asked === 'discard' ? 'danger' : 'primary'}
          busy={isPending}
          onConfirm={() => void act(asked)}
          onClose={() => ask(null)}
        />
      )}
    </div>
  )
}
