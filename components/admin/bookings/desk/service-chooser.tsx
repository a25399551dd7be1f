import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useController } from 'react-hook-form'
import { FieldError } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { LoadingState } from '@/components/ui/states'
import { MAX_EXTRA_SERVICES } from '@/lib/bookings/core/constants'
import { inLanguage } from '@/lib/platform/i18n/locales'
import { matchesSearch } from '@/lib/platform/text/search'
import { Chip, ChipGroup, ShowAll } from './chip'
import { LoadFailure } from './load-failure'
import { Price } from './price'
import type { ServiceChoices } from './use-service-choices'

const AT_FIRST = 6

/** Edits the form's `serviceIds`, in the order of the taps. */
export function ServiceChooser({ query, choices }: ServiceChoices): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { field, fieldState } = useController<{ serviceIds: number[] }, 'serviceIds'>({ name: 'serviceIds' })
  const { value: chosen, onChange, ref } = field
  const [search, setSearch] = useState('')
  const [showsAll, setShowsAll] = useState(false)
  const shown = choices.filter(
    ({ id, name }, index) =>
      chosen.includes(id) ||
      (search.trim() ? matchesSearch(search, ...Object.values(name)) : showsAll || index < AT_FIRST),
  )
  const more = !search && shown.length < choices.length && (
    <ShowAll count={choices.length} onClick={() => setShowsAll(true)} />
  )

  return (
    <ChipGroup label={t('desk.treatments.label')} action={more}>
      <Input
        type="search"
        aria-label={t('desk.treatments.search')}
        placeholder={t('desk.treatments.search')}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <FieldError error={fieldState.error?.message} />
      <div ref={ref} tabIndex={-1} className="grid grid-cols-2 gap-1.5 outline-none">
        {shown.map(({ id, name, duration, price, isHerLast }) => {
          const isChosen = chosen.includes(id)
          return (
            <Chip
              key={id}
              aria-pressed={isChosen}
              disabled={!isChosen && chosen.length > MAX_EXTRA_SERVICES}
              onClick={() => onChange(isChosen ? chosen.filter((other) => other !== id) : [...chosen, id])}
              className="flex flex-col justify-between px-2.5 py-1.5 text-start"
            >
              <span className="leading-snug font-semibold wrap-anywhere hyphens-auto">
                {isChosen && chosen.length > 1 && `${chosen.indexOf(id) + 1}. `}
                {inLanguage(name, locale)}
              </span>
              <span className={isChosen ? 'text-xs' : 'text-xs text-muted'}>
                {t('common.minutes', { count: duration })} ·{' '}
                {isHerLast ? (
                  <b className={isChosen ? undefined : 'text-wine'}>{t('desk.treatments.last')}</b>
                ) : (
                  <Price amount={price} />
                )}
              </span>
            </Chip>
          )
        })}
      </div>
      {query.isPending && <LoadingState />}
      {query.data && shown.length === 0 && <p className="text-sm text-muted">{t('desk.treatments.none')}</p>}
      <LoadFailure query={query}>{t('desk.treatments.failed')}</LoadFailure>
    </ChipGroup>
  )
}
