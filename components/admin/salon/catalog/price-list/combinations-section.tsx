import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { usePartsText } from '@/components/shared/use-parts-text'
import { formatPrice } from '@/lib/platform/i18n/format'
import type { CombinationRecord } from '@/lib/salon/catalog/combination-schemas'
import { Section } from './category-section'
import { FIGURE, MoreButton, ROW_GRID, RowName } from './line-row'
import type { ListData } from './list-data'
import { useCombinationCheck } from './use-combination-check'

interface CombinationsSectionProps {
  list: ListData
  combinations: CombinationRecord[]
  /** Opens a combination, or the form for a new one. Left out for a user who may only read. */
  onOpen?(combination?: CombinationRecord): void
}

export function CombinationsSection({ list, combinations, onOpen }: CombinationsSectionProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { currency } = useSalonFacts()
  const partsText = usePartsText()
  const check = useCombinationCheck(list)

  function row(combination: CombinationRecord): ReactNode {
    const { id, pick, course, price, isActive } = combination
    const { members, saving = null, warning } = check(combination)
    const name = combination.name[locale]
    const minutes =
      combination.duration ?? (pick ? 0 : members.reduce((sum, { duration }) => sum + duration, 0))
    const notes = [
      partsText(combination, members),
      saving,
      course &&
        t('priceEditor.row.course', {
          count: course.visits,
          price: formatPrice(course.price, currency, locale),
        }),
    ]
    return (
      // The whole row opens the combination for a finger, and its button does so for the keyboard.
      <li
        key={id}
        className={clsx(
          ROW_GRID,
          'relative min-h-11 border-b',
          onOpen && '[&_button]:after:absolute [&_button]:after:inset-0',
        )}
      >
        <div className="px-2 py-1.5 max-sm:pe-0">
          <RowName name={name} isActive={isActive} warning={warning} />
        </div>
        <span className={clsx(FIGURE, 'px-2 text-xs whitespace-nowrap text-muted sm:text-sm')}>
          {minutes > 0 && t('common.minutes', { count: minutes })}
        </span>
        <span className={clsx(FIGURE, 'px-2 font-semibold')}>{formatPrice(price, currency, locale)}</span>
        {onOpen && <MoreButton name={name} onClick={() => onOpen(combination)} />}
        <p className="col-span-full -mt-1.5 px-2 pb-2 text-xs text-muted">
          {notes.filter(Boolean).join(' · ')}
        </p>
      </li>
    )
  }

  return (
    <Section title={t('priceEditor.combination.title')}>
      {list.combinations.length === 0 && (
        <p className="px-2 pt-3 text-sm text-muted">{t('priceEditor.combination.hint')}</p>
      )}
      <ul>{combinations.map(row)}</ul>
      {onOpen && (
        <button
          type="button"
          onClick={() => onOpen()}
          className="min-h-11 rounded-control px-2 text-sm font-semibold text-wine"
        >
          <span aria-hidden>+ </span>
          {t('priceEditor.combination.add')}
        </button>
      )}
    </Section>
  )
}
