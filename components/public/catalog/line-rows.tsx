import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { pickerHash, tickHash } from '@/components/public/wizard/booking-hash'
import { usePartsText } from '@/components/shared/use-parts-text'
import { formatPrice, isolate } from '@/lib/platform/i18n/format'
import { inLanguage } from '@/lib/platform/i18n/locales'
import { savingOf } from '@/lib/salon/catalog/combination-saving'
import { isAddOn } from '@/lib/salon/catalog/price-list'
import type { Combination, Service } from '@/lib/salon/catalog/schemas'
import { lineAnchor, rowTitle, variantLabel } from '@/lib/site/menu/rows'
import { DotLeader } from './dot-leader'
import { usePriceText } from './use-price-text'

const NAME = 'heading text-xl/5! print:text-base/5! rtl:not-print:leading-6!'
const LINK = 'scroll-mt-24 target:bg-blush hover:text-wine'
const NOTE = 'text-xs/4 text-muted print:text-[0.625rem]/3'

interface RowProps {
  id?: string
  hash: string
  name: ReactNode
  minutes: number | null
  price: string
  children?: ReactNode
}

/** Its link is a plain anchor, because the wizard listens for hashchange, which the router does not fire. */
function Row({ id, hash, name, minutes, price, children }: RowProps): ReactNode {
  const t = useTranslations('common')
  const locale = useLocale()
  return (
    <a
      id={id}
      href={`/${locale}${hash}`}
      className={`grid min-h-11 content-center py-1 rtl:py-0.5 print:min-h-0 print:py-0.5 ${LINK}`}
    >
      <span className="flex items-baseline gap-1.5">
        <span className={`min-w-0 ${NAME}`}>{name}</span>
        <DotLeader className="min-w-0!" />
        {minutes && <span className={`shrink-0 ${NOTE}`}>{t('minutes', { count: minutes })}</span>}
        <bdi className="min-w-14 shrink-0 text-end text-sm/5 font-semibold print:text-xs">{price}</bdi>
      </span>
      {children && <span className={`flex flex-wrap justify-between gap-x-3 ${NOTE}`}>{children}</span>}
    </a>
  )
}

function CoursePrice({ course, currency }: { course: Service['course']; currency: string }): ReactNode {
  const t = useTranslations('courseOffer')
  const locale = useLocale()
  if (!course) return null
  return (
    <span className="ms-auto">
      {t('visits', { count: course.visits })} <bdi>{formatPrice(course.price, currency, locale)}</bdi>
    </span>
  )
}

interface LineRowProps {
  row: [Service, ...Service[]]
  currency: string
  /** Follows the name of what needs a consultation. */
  consultationMark?: ReactNode
}

/** A line of the price list, or a heading's variants side by side. Each leads into the wizard, ticked. */
export function LineRow({ row, currency, consultationMark }: LineRowProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const priceText = usePriceText(currency)
  const [line] = row
  const hashOf = (each: Service): string =>
    isAddOn(each) ? pickerHash(each.category) : tickHash(each.category, each.slug)
  const name = (
    <>
      {isAddOn(line) && <span className="text-wine">+ </span>}
      {rowTitle(row, locale)}
      {row.some(({ requiresConsultation }) => requiresConsultation) && consultationMark}
    </>
  )

  if (row.length === 1) {
    return (
      <Row
        id={lineAnchor(line)}
        hash={hashOf(line)}
        name={name}
        minutes={line.duration}
        price={priceText(line)}
      >
        {line.course && <CoursePrice course={line.course} currency={currency} />}
      </Row>
    )
  }
  return (
    <div role="group" aria-label={rowTitle(row, locale)} className="pt-2.5 pb-1.5 print:py-0.5">
      <p className={NAME}>{name}</p>
      <div className="mt-1 grid grid-cols-[repeat(auto-fit,minmax(5rem,1fr))] gap-y-1">
        {row.map((each) => (
          <a
            key={each.id}
            id={lineAnchor(each)}
            href={`/${locale}${hashOf(each)}`}
            className={`grid min-h-11 content-center border-s border-rose ps-2.5 pe-1 print:min-h-0 ${LINK}`}
          >
            <span className={NOTE}>
              <span className="text-ink">{variantLabel(each, locale)}</span>
              {' · '}
              <span className="whitespace-nowrap">{t('common.minutes', { count: each.duration })}</span>
            </span>
            <span className="text-sm/5 font-semibold print:text-xs">
              <bdi>{priceText(each)}</bdi>
            </span>
            {each.course && (
              <span className={NOTE}>
                <CoursePrice course={each.course} currency={currency} />
              </span>
            )}
          </a>
        ))}
      </div>
    </div>
  )
}

interface CombinationRowProps {
  combination: Combination
  parts: [Service, ...Service[]]
  currency: string
}

export function CombinationRow({ combination, parts, currency }: CombinationRowProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { name, pick, price, duration, course } = combination
  const [{ category }] = parts
  const partsText = usePartsText()(combination, parts)
  const { least, most } = savingOf(combination, parts)
  const saving = { price: isolate(formatPrice(most, currency, locale)) }
  return (
    <div className="py-1 print:py-0">
      <Row
        hash={pick ? pickerHash(category) : tickHash(category, ...parts.map(({ slug }) => slug))}
        name={inLanguage(name, locale)}
        minutes={duration ?? (pick ? null : parts.reduce((sum, part) => sum + part.duration, 0))}
        price={formatPrice(price, currency, locale)}
      >
        {partsText && <span className="w-full">{partsText}</span>}
        {most > 0 && (
          <span className="font-semibold text-wine">
            {t(least < most ? 'menu.savingUpTo' : 'price.saving', saving)}
          </span>
        )}
        <CoursePrice course={course} currency={currency} />
      </Row>
    </div>
  )
}
