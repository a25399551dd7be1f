import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { DoubtfulItem } from '@/lib/clients/privacy/schemas'
import { countsAsHers, type Doubt, type Ticks } from '@/lib/clients/privacy/whose'
import { formatDate, formatNumber, isolateLtr } from '@/lib/platform/i18n/format'
import { formatPhone } from '@/lib/platform/text/phone'

/** The items that need a decision come before those that are ticked already. */
const GROUPS: Doubt[] = ['sameName', 'shared', 'relativeName', 'otherName']
const HELD = ['bookings', 'treatmentNotes', 'consultations'] as const

export function asQuery({ include, exclude }: Ticks): Record<keyof Ticks, string> {
  return { include: include.join(), exclude: exclude.join() }
}

function withTick({ include, exclude }: Ticks, key: string, isTicked: boolean): Ticks {
  const set = (keys: string[], has: boolean): string[] => [
    ...keys.filter((each) => each !== key),
    ...(has ? [key] : []),
  ]
  return { include: set(include, isTicked), exclude: set(exclude, !isTicked) }
}

function ItemFacts({ item }: { item: DoubtfulItem }): ReactNode {
  const t = useTranslations('rights')
  const locale = useLocale()
  const { kind, date, name, email, phone, text, holds } = item
  const details = [phone && formatPhone(phone), email].flatMap((each) => (each ? isolateLtr(each) : []))
  const held = HELD.flatMap((part) =>
    holds?.[part] ? `${t(`parts.${part}`)} (${formatNumber(holds[part], locale)})` : [],
  )
  return (
    <span className="flex min-w-0 flex-col items-start wrap-anywhere">
      <span className="flex flex-wrap gap-x-3">
        {name && <bdi className="font-semibold">{name}</bdi>}
        <span>{t(`doubtful.kinds.${kind}`, { date: formatDate(date, locale, 'medium') })}</span>
      </span>
      <span className="text-muted">{details.join(' · ') || t('doubtful.noDetails')}</span>
      {held.length > 0 && <span className="text-muted">{held.join(' · ')}</span>}
      {text && (
        <span dir="auto" className="mt-1 line-clamp-4 px-px italic">
          {text}
        </span>
      )}
    </span>
  )
}

interface DoubtfulItemsProps {
  items: DoubtfulItem[]
  ticks: Ticks
  onChange(ticks: Ticks): void
}

/** Lets the admin tick what is the client's, for an export and an erasure alike. */
export function DoubtfulItems({ items, ticks, onChange }: DoubtfulItemsProps): ReactNode {
  const t = useTranslations('rights.doubtful')
  return GROUPS.map((doubt) => {
    const group = items.filter((item) => item.doubt === doubt)
    if (group.length === 0) return null
    return (
      <fieldset key={doubt} className="mt-3 flex min-w-0 flex-col gap-2 text-sm">
        <legend className="mb-1.5 font-semibold">{t(`doubts.${doubt}`)}</legend>
        {group.map((item) => (
          <label
            key={item.key}
            className="flex cursor-pointer gap-3 rounded-control border border-edge bg-paper p-3 hover:border-wine has-checked:border-wine has-checked:bg-blush"
          >
            <input
              type="checkbox"
              checked={countsAsHers(item.key, doubt, ticks)}
              onChange={({ target }) => onChange(withTick(ticks, item.key, target.checked))}
              className="size-5 shrink-0 accent-wine"
            />
            <ItemFacts item={item} />
          </label>
        ))}
      </fieldset>
    )
  })
}
