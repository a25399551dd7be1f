'use client'

import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { FormProvider } from 'react-hook-form'
import { z } from 'zod'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { useUrlFilters } from '@/components/admin/kit/data/use-url-filters'
import { LeaveGuard } from '@/components/admin/kit/leave-guard'
import { MarkDot } from '@/components/admin/kit/mark-dot'
import { PageHeader } from '@/components/admin/kit/page-header'
import { QueryState } from '@/components/admin/kit/query-state'
import { useLeaveWarning } from '@/components/admin/kit/use-leave-warning'
import type { WebsiteRecord } from '@/lib/salon/website/schemas'
import { usePublishedLook } from './brand/use-published-look'
import { DraftBar } from './draft-bar'
import { EditorContext } from './editor-context'
import { LanguageTabs } from './language-tabs'
import { type Part, PARTS } from './parts'
import { PreviewFrame } from './preview-frame'
import { useAutosave } from './use-autosave'
import { useHasError } from './use-marks'
import { usePhonePreview } from './use-phone-preview'

const address = z.object({ part: z.string().catch(PARTS[0].id) })

function PartTab({
  part,
  isCurrent,
  onChoose,
}: {
  part: Part
  isCurrent: boolean
  onChoose(): void
}): ReactNode {
  const t = useTranslations()
  const hasError = useHasError(part.edits)
  return (
    <button
      type="button"
      aria-current={isCurrent}
      onClick={onChoose}
      className="flex min-h-11 min-w-11 grow items-center justify-center gap-1.5 border-b-2 border-transparent px-2 text-sm font-semibold text-muted shadow-[0_1px_var(--color-line)] -outline-offset-2 hover:text-wine aria-[current=true]:border-wine aria-[current=true]:text-wine @max-lg:basis-1/3"
    >
      {t(part.title)}
      {hasError && <MarkDot label={t('website.marks.error')} tone="danger" />}
    </button>
  )
}

function Editor({ loaded }: { loaded: WebsiteRecord }): ReactNode {
  const t = useTranslations('website')
  const locale = useLocale()
  const autosave = useAutosave(loaded)
  usePublishedLook()
  const { filters, setFilters } = useUrlFilters(address)
  const { offered } = loaded.draft.languages
  const [language, setLanguage] = useState(offered.includes(locale) ? locale : (offered[0] ?? locale))
  const [turn, setTurn] = useState<{ place: string } | null>(null)
  const [isPreviewing, setPreviewing] = usePhonePreview()
  const current = PARTS.find(({ id }) => id === filters.part) ?? PARTS[0]
  // Leaving for another screen saves what is valid, so only closing the tab needs a warning then.
  useLeaveWarning(autosave.state === 'saving')

  return (
    <FormProvider {...autosave.form}>
      <EditorContext value={{ language, setLanguage, showPlace: (place) => setTurn({ place }) }}>
        <LeaveGuard hasUnsaved={!['saved', 'saving'].includes(autosave.state)} />
        <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
          <div className="flex min-w-0 flex-col max-md:pb-8 md:min-h-[calc(100dvh-4rem)]">
            <div className={clsx('mb-4 grow', isPreviewing && 'max-lg:invisible')}>
              <PageHeader title={t('title')} subtitle={t('subtitle')} />
              <nav aria-label={t('parts')} className="@container flex flex-wrap">
                {PARTS.map((part) => (
                  <PartTab
                    key={part.id}
                    part={part}
                    isCurrent={part === current}
                    onChoose={() => setFilters({ part: part.id })}
                  />
                ))}
              </nav>
              {/* Without texts the tabs only turn the preview, which has its own on a narrow screen. */}
              <div
                className={clsx(
                  'sticky top-14 z-10 bg-ivory py-3 md:top-0',
                  !current.hasTexts && 'max-lg:pb-0 max-lg:*:hidden',
                )}
              >
                <LanguageTabs />
              </div>
              <div className="flex flex-col gap-3">
                <current.Fields />
              </div>
            </div>
            <DraftBar autosave={autosave} isPreviewing={isPreviewing} onPreview={setPreviewing} />
          </div>
          {/* A frame that is merely invisible keeps its scroll position. */}
          <div
            className={clsx(
              'flex flex-col bg-ivory max-lg:fixed max-lg:inset-x-0 max-lg:top-0 max-lg:bottom-(--bottom-bar) max-lg:z-10 max-md:top-14 max-sm:pb-19 sm:max-lg:pb-15 lg:sticky lg:top-8 lg:-mb-4 lg:h-[calc(100dvh-3rem)]',
              !isPreviewing && 'max-lg:invisible',
            )}
          >
            {isPreviewing && (
              <div className="border-b px-4 py-2 lg:hidden">
                <LanguageTabs />
              </div>
            )}
            <PreviewFrame draftVersion={autosave.record.version} turn={turn} />
          </div>
        </div>
      </EditorContext>
    </FormProvider>
  )
}

export function WebsiteScreen(): ReactNode {
  const t = useTranslations('website')
  // The editor keeps its own copy of the draft from here on, so the query is not loaded again.
  const website = useAdminQuery('GET /admin/website', { once: true, keepPrevious: true })
  return (
    <>
      {!website.data && <PageHeader title={t('title')} subtitle={t('subtitle')} />}
      <QueryState query={website} failure={t('loadFailed')}>
        {(loaded) => <Editor loaded={loaded} />}
      </QueryState>
    </>
  )
}
