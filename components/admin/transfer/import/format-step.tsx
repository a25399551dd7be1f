import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { catchSecondTap } from '@/components/ui/second-tap'
import { formatNumber } from '@/lib/platform/i18n/format'
import type { FormatLists } from '@/lib/transfer/import/format-schemas'
import type { Choices } from '@/lib/transfer/import/schemas'
import { ContactPicker } from './contact-picker'
import { STICKY_BAR_CLASS } from './import-bar'
import { countAssigned, TitlePicker } from './title-picker'

interface ChosenProps {
  lists: FormatLists
  choices: Choices
}

/** Says how many contacts are chosen, or how many titles have a service. */
function Tally({ lists: { contacts, calendar }, choices }: ChosenProps): ReactNode {
  const t = useTranslations('import')
  const locale = useLocale()
  const total = (contacts ?? calendar?.titles)?.length ?? 0
  const done = calendar ? countAssigned(calendar.titles, choices) : (choices.contacts?.length ?? total)
  return t(contacts ? 'contacts.tally' : 'titles.tally', {
    done: formatNumber(done, locale),
    total: formatNumber(total, locale),
  })
}

/**
 * The step before the preview of contacts or a calendar. It keeps its own draft, because every change to the
 * choices uploads the file again.
 */
export function FormatStep({
  lists,
  choices,
  onDone,
}: ChosenProps & { onDone(choices: Choices): void }): ReactNode {
  const t = useTranslations('import')
  const [draft, setDraft] = useState(choices)
  const { contacts, calendar } = lists

  function finish(): void {
    // The button that starts the import takes this one's place.
    catchSecondTap()
    onDone(draft)
  }

  return (
    <>
      {contacts && <ContactPicker contacts={contacts} choices={draft} onChange={setDraft} />}
      {calendar && <TitlePicker calendar={calendar} choices={draft} onChange={setDraft} />}
      <div className={STICKY_BAR_CLASS}>
        <p role="status" className="min-w-0 grow text-muted tabular-nums">
          <Tally lists={lists} choices={draft} />
        </p>
        <Button className="shrink-0" disabled={draft.contacts?.length === 0} onClick={finish}>
          {t('choice.next')}
        </Button>
      </div>
    </>
  )
}

/** Stands above the preview, and leads back to the step before it. */
export function FormatSummary({ lists, choices, onChange }: ChosenProps & { onChange(): void }): ReactNode {
  const t = useTranslations('import.choice')
  if (!lists.contacts && !lists.calendar) return null
  return (
    <div className="flex items-center gap-3 rounded-panel border bg-paper py-1.5 ps-4 pe-1.5 text-sm">
      <p className="min-w-0 grow">
        <Tally lists={lists} choices={choices} />
      </p>
      {/* It takes the focus, because the button that had it is gone. */}
      <Button autoFocus variant="ghost" size="sm" className="shrink-0" onClick={onChange}>
        {t('change')}
      </Button>
    </div>
  )
}
