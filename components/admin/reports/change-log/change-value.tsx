import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { useSpanText } from '@/components/admin/kit/use-span-text'
import { Ltr } from '@/components/ui/ltr'
import { formatDate, formatNumber, formatPrice } from '@/lib/platform/i18n/format'
import { fromCents } from '@/lib/platform/money/cents'
import { formatPhone } from '@/lib/platform/text/phone'
import { isValidDate } from '@/lib/platform/time/dates'
import { periodText } from '@/lib/salon/settings/retention'
import type { SettingChoices } from '@/lib/salon/settings/schemas'
import { dayRanges } from '@/lib/scheduling/schemas'
import { rangesText } from '@/lib/scheduling/time-ranges'
import { isUnset } from './read-change'
import { useWording } from './use-wording'
import { VALUE_KINDS } from './value-kinds'

function ListedName({ list, code }: { list: keyof SettingChoices; code: string }): ReactNode {
  const lists = useAdminQuery('GET /admin/settings/choices')
  return lists.data?.[list].find((choice) => choice.code === code)?.name ?? code
}

function plainText(value: unknown): string {
  return typeof value === 'object' && value
    ? Object.values(value).map(plainText).join(', ')
    : String(value ?? '–')
}

/** Formats a value from the change log. A value of no known kind is shown as it is. */
export function ChangeValue({
  field,
  value,
  isDay,
}: {
  field: string
  value: unknown
  isDay: boolean
}): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const wording = useWording()
  const spanText = useSpanText()
  const { currency } = useSalonFacts()
  const kind = VALUE_KINDS[field]

  if (isUnset(value)) return t('changes.unset')
  if (typeof value === 'boolean') return t(value ? 'changes.yes' : 'changes.no')
  if (typeof value === 'number') {
    if (kind === 'price') return formatPrice(value, currency, locale)
    if (kind === 'months') return periodText(t, value)
    if (kind === 'cents') return formatPrice(fromCents(value), currency, locale)
    return kind === 'minutes' ? spanText(value) : formatNumber(value, locale)
  }
  if (typeof value === 'string') {
    if (typeof kind === 'object') return wording([`${kind.wordsIn}.${value}`]) ?? value
    if (kind === 'listed') return <ListedName list={field as keyof SettingChoices} code={value} />
    if (kind === 'phone') return <Ltr>{formatPhone(value)}</Ltr>
    // An outside picture is not loaded, since reading the log should tell no third party.
    if (kind === 'picture' && /^\/\w/.test(value)) {
      return (
        <img
          src={value}
          alt={t('changes.picture')}
          loading="lazy"
          className="inline size-12 rounded-control object-cover"
        />
      )
    }
    return isValidDate(value) ? formatDate(value, locale, 'medium') : value
  }
  const ranges = isDay ? dayRanges.safeParse(value).data : undefined
  if (!ranges) return plainText(value) || t('changes.unset')
  return ranges.length > 0 ? <Ltr>{rangesText(ranges)}</Ltr> : t('hours.closed')
}
