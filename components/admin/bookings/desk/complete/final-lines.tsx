import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useRef } from 'react'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { lineMills, priceKindOf } from '@/lib/bookings/core/prices'
import { isolate } from '@/lib/platform/i18n/format'
import { inLanguage, type Localized } from '@/lib/platform/i18n/locales'
import { fromMills } from '@/lib/platform/money/mills'
import { agreedIn, type ArrangedLine, type EditedLine } from '../lines/edited-lines'
import type { EditedVisit } from '../lines/use-edited-visit'
import { Price } from '../price'

interface FinalLinesProps {
  visit: EditedVisit
  onChange(lines: EditedLine[]): void
  /** How often saving was tried. From the first time on, a missing final price is an error. */
  submitCount: number
}

/** The lines that a visit is completed with. One whose price is open has a field for the final price. */
export function FinalLines({ visit, onChange, submitCount }: FinalLinesProps): ReactNode {
  const t = useTranslations('desk')
  const locale = useLocale()
  const list = useRef<HTMLOListElement>(null)
  useEffect(() => list.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [submitCount])

  function row(line: ArrangedLine): ReactNode {
    const { edited } = line
    const name = inLanguage(line.serviceName as Localized, locale)
    const listedKind = priceKindOf([{ ...line, agreedPriceMills: null }])
    if (listedKind === 'fixed') {
      return (
        <p className="flex justify-between gap-3">
          <bdi className="min-w-0 font-semibold wrap-anywhere">{name}</bdi>
          <Price amount={fromMills(lineMills(line))} kind="fixed" />
        </p>
      )
    }
    const { price, errors } = agreedIn(edited, visit.choices.currency)
    const error = errors.price ?? (price === null ? t('complete.priceMissing') : undefined)
    return (
      <Field
        label={t('complete.finalPrice', { name: isolate(name) })}
        hint={
          <>
            {t('lines.list')} <Price amount={fromMills(line.listPriceMills)} kind={listedKind} />
          </>
        }
        error={submitCount > 0 ? error : undefined}
      >
        <Input
          inputMode="decimal"
          autoComplete="off"
          value={edited.price}
          onChange={({ target }) =>
            onChange(visit.lines.map((each) => (each === edited ? { ...each, price: target.value } : each)))
          }
        />
      </Field>
    )
  }

  return (
    <ol ref={list} className="divide-y border-y text-sm">
      {visit.arranged.map((line) => (
        <li key={line.edited.key} className="py-2.5">
          {row(line)}
        </li>
      ))}
    </ol>
  )
}
