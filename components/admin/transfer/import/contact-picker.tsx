import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { CheckRow } from '@/components/admin/kit/check-row'
import { Button } from '@/components/ui/button'
import { formatNumber } from '@/lib/platform/i18n/format'
import type { ListedContact } from '@/lib/transfer/import/format-schemas'
import type { Choices } from '@/lib/transfer/import/schemas'
import { PagedList, PickerPanel, useSearch } from './picker-panel'

const CONTACTS_PER_PAGE = 60

interface ContactPickerProps {
  contacts: ListedContact[]
  choices: Choices
  onChange(choices: Choices): void
}

function searchText({ name, phone, details }: ListedContact): string {
  return `${name} ${details} ${phone} ${phone.replace(/\D/g, '')}`
}

/** Lets the user tick her clients among a phone's contacts. "All" and "None" hold for those that a search finds. */
export function ContactPicker({ contacts, choices, onChange }: ContactPickerProps): ReactNode {
  const t = useTranslations('import.contacts')
  const locale = useLocale()
  const { query, setQuery, found } = useSearch(contacts, searchText)
  const ticked = new Set(choices.contacts ?? contacts.map(({ number }) => number))

  function tick(some: ListedContact[], isTicked: boolean): void {
    const next = new Set(ticked)
    for (const { number } of some) next[isTicked ? 'add' : 'delete'](number)
    onChange({ ...choices, contacts: next.size < contacts.length ? [...next] : undefined })
  }

  return (
    <PickerPanel topic="contacts" query={query} onSearch={setQuery}>
      <div className="flex flex-wrap items-center gap-2">
        <p role="status" className="text-sm text-muted max-md:grow md:me-2">
          {t(query ? 'found' : 'inFile', { total: formatNumber(found.length, locale) })}
        </p>
        <Button variant="secondary" size="sm" onClick={() => tick(found, true)}>
          {t('all')}
        </Button>
        <Button variant="secondary" size="sm" onClick={() => tick(found, false)}>
          {t('none')}
        </Button>
      </div>
      <PagedList
        key={query}
        items={found}
        pageSize={CONTACTS_PER_PAGE}
        className="grid gap-x-8 md:grid-cols-2 xl:grid-cols-3"
      >
        {(contact) => (
          <li key={contact.number} className="flex min-w-0 border-t py-0.5">
            <CheckRow checked={ticked.has(contact.number)} onChange={(isTicked) => tick([contact], isTicked)}>
              <bdi className="font-semibold">{contact.name || t('nameless')}</bdi>
              <span className="flex flex-wrap gap-x-3 text-muted">
                {contact.phone && <bdi dir="ltr">{contact.phone}</bdi>}
                {contact.details && <bdi>{contact.details}</bdi>}
              </span>
            </CheckRow>
          </li>
        )}
      </PagedList>
    </PickerPanel>
  )
}
