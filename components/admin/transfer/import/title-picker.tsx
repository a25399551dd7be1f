import { TriangleAlert } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ComponentProps, type ReactNode, useState } from 'react'
import { PAGE_SIZE } from '@/components/admin/kit/data/use-admin-query'
import { FilterTabs } from '@/components/admin/kit/filter-tabs'
import { Field } from '@/components/ui/field'
import { Select } from '@/components/ui/select'
import { formatNumber } from '@/lib/platform/i18n/format'
import { type CalendarLists, type ListedTitle, SERVICE_JOINER } from '@/lib/transfer/import/format-schemas'
import { type Choices, IGNORED } from '@/lib/transfer/import/schemas'
import { PagedList, PickerPanel, useSearch } from './picker-panel'

/** Titles are grouped by what they say themselves, so that none leaves the list in view when it is assigned. */
const GROUPS = {
  all: () => true,
  open: ({ proposal }) => !proposal,
  guessed: ({ isGuess }) => isGuess === true,
} satisfies Record<string, (title: ListedTitle) => boolean>
type Group = keyof typeof GROUPS

function ownAnswer({ title }: ListedTitle, { titles = {} }: Choices): string | undefined {
  return Object.hasOwn(titles, title) ? titles[title] : undefined
}

function answerFor(title: ListedTitle, choices: Choices): string {
  return ownAnswer(title, choices) ?? title.proposal ?? choices.otherTitles ?? IGNORED
}

export function countAssigned(titles: ListedTitle[], choices: Choices): number {
  return titles.filter((title) => answerFor(title, choices) !== IGNORED).length
}

function searchText({ title }: ListedTitle): string {
  return title
}

interface ServiceSelectProps extends Omit<ComponentProps<'select'>, 'onChange'> {
  services: CalendarLists['services']
  proposal?: string
  onChange(answer: string): void
}

/** Offers the catalogue by category, and the several services that a title names as one choice. */
function ServiceSelect({ services, proposal, onChange, children, ...props }: ServiceSelectProps): ReactNode {
  const t = useTranslations('import.titles')
  const proposed = proposal
    ?.split(SERVICE_JOINER)
    .map((slug) => services.find((each) => each.slug === slug)?.name)
  return (
    <Select {...props} onChange={({ target }) => onChange(target.value)}>
      {children}
      <option value={IGNORED}>{t('leaveOut')}</option>
      {proposed && proposed.length > 1 && <option value={proposal}>{proposed.join(SERVICE_JOINER)}</option>}
      {[...new Set(services.map(({ category }) => category))].map((label) => (
        <optgroup key={label} label={label}>
          {services
            .filter(({ category }) => category === label)
            .map(({ slug, name }) => (
              <option key={slug} value={slug}>
                {name}
              </option>
            ))}
        </optgroup>
      ))}
    </Select>
  )
}

interface TitlePickerProps {
  calendar: CalendarLists
  choices: Choices
  onChange(choices: Choices): void
}

/** Lets the user give a service to each title of a calendar, to all that a search finds, or to all the rest. */
export function TitlePicker({
  calendar: { titles, services },
  choices,
  onChange,
}: TitlePickerProps): ReactNode {
  const t = useTranslations('import.titles')
  const locale = useLocale()
  const { query, setQuery, found } = useSearch(titles, searchText)
  const [group, setGroup] = useState<Group>('all')
  const listed = found.filter(GROUPS[group])
  const tabs = (Object.keys(GROUPS) as Group[])
    .filter((each) => titles.some(GROUPS[each]))
    .map((value) => ({
      value,
      label: `${t(`groups.${value}`)} (${formatNumber(found.filter(GROUPS[value]).length, locale)})`,
    }))

  function assign(some: ListedTitle[], answer: string): void {
    const answers = Object.fromEntries(some.map(({ title }) => [title, answer]))
    onChange({ ...choices, titles: { ...choices.titles, ...answers } })
  }

  const forOthers = titles.some(GROUPS.open) && (
    <Field label={t('others')} className="md:max-w-md">
      <ServiceSelect
        services={services}
        value={choices.otherTitles ?? IGNORED}
        onChange={(otherTitles) => onChange({ ...choices, otherTitles })}
      />
    </Field>
  )
  const [sharedAnswer, ...otherAnswers] = new Set(listed.map((title) => ownAnswer(title, choices)))
  return (
    <PickerPanel topic="titles" query={query} onSearch={setQuery} lead={forOthers}>
      {tabs.length > 1 && (
        <FilterTabs<Group> label={t('show')} options={tabs} value={group} onChange={setGroup} />
      )}
      {query && listed.length > 1 && (
        <Field label={t('allFound', { total: formatNumber(listed.length, locale) })} className="md:max-w-md">
          <ServiceSelect
            services={services}
            value={(otherAnswers.length === 0 && sharedAnswer) || ''}
            onChange={(answer) => assign(listed, answer)}
          >
            <option value="" disabled>
              {t('choose')}
            </option>
          </ServiceSelect>
        </Field>
      )}
      <PagedList key={`${group} ${query}`} items={listed} pageSize={PAGE_SIZE} className="divide-y">
        {(each) => (
          <li key={each.title} className="grid items-center gap-x-6 gap-y-1.5 py-2.5 md:grid-cols-2">
            <p className="flex flex-wrap items-baseline gap-x-3 text-sm">
              <bdi className="min-w-0 font-semibold wrap-anywhere">{each.title || t('untitled')}</bdi>
              {each.count > 1 && <span className="text-muted">{t('events', { count: each.count })}</span>}
              {each.isGuess && ownAnswer(each, choices) === undefined && (
                <span className="text-warning">
                  <TriangleAlert aria-hidden className="me-1 inline size-4 align-text-bottom" />
                  {t('groups.guessed')}
                </span>
              )}
            </p>
            <ServiceSelect
              aria-label={each.title || t('untitled')}
              services={services}
              proposal={each.proposal}
              value={answerFor(each, choices)}
              onChange={(answer) => assign([each], answer)}
            />
          </li>
        )}
      </PagedList>
    </PickerPanel>
  )
}
