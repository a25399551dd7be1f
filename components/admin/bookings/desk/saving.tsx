import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { savedMills } from '@/lib/bookings/core/prices'
import { distinct } from '@/lib/platform/lists/distinct'
import { fromMills } from '@/lib/platform/money/mills'
import type { EditedVisit } from './lines/use-edited-visit'
import { Price } from './price'

/** Names a visit's combinations, and says what they save. */
export function Saving({ names, amount }: { names: (string | null)[]; amount: number }): ReactNode {
  const t = useTranslations('desk.bill')
  if (amount <= 0) return null
  return (
    <p className="pt-2.5 text-sm text-wine">
      {t.rich('saving', {
        name: () => <bdi>{distinct(names).join(' + ') || t('combination')}</bdi>,
        amount: () => <Price amount={amount} />,
      })}
    </p>
  )
}

export function EditedSaving({ visit: { arranged, choices } }: { visit: EditedVisit }): ReactNode {
  const locale = useLocale()
  const names = arranged.map(
    ({ combinationId }) => choices.combinations.find(({ id }) => id === combinationId)?.name[locale] ?? null,
  )
  return <Saving names={names} amount={fromMills(savedMills(arranged))} />
}
