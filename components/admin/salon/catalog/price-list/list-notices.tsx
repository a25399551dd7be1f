import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import type { ListData } from './list-data'
import { RemoveSamplesDialog, useSamples } from './samples'
import { TranslateDialog } from './translate-dialog'
import { untranslatedIn } from './untranslated'

export function Reminder({
  text,
  action,
  onClick,
}: {
  text: string
  action: string
  onClick(): void
}): ReactNode {
  return (
    <p className="flex items-center justify-between gap-3 px-4 py-0.5">
      {text}
      <button
        type="button"
        onClick={onClick}
        className="min-h-11 shrink-0 font-semibold text-wine underline underline-offset-4"
      >
        {action}
      </button>
    </p>
  )
}

/** What is left to do on the list: samples to remove, and names to translate. */
export function ListNotices({ list }: { list: ListData }): ReactNode {
  const t = useTranslations('priceEditor')
  const locale = useLocale()
  const [task, setTask] = useState<'samples' | 'translate'>()
  const close = (): void => setTask(undefined)
  const samples = useSamples(list) ?? []
  const count = untranslatedIn(list, locale).length

  return (
    <>
      <div className="divide-y rounded-control bg-sand text-sm empty:hidden">
        {samples.length > 0 && (
          <Reminder
            text={t('samples.notice', { count: samples.length })}
            action={t('samples.remove')}
            onClick={() => setTask('samples')}
          />
        )}
        {count > 0 && (
          <Reminder
            text={t('translate.notice', { count })}
            action={t('translate.title')}
            onClick={() => setTask('translate')}
          />
        )}
      </div>
      {task === 'translate' && <TranslateDialog list={list} onClose={close} />}
      {task === 'samples' && <RemoveSamplesDialog samples={samples} onClose={close} />}
    </>
  )
}
