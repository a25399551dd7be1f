import { useLocale, useTranslations } from 'next-intl'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { formatPrice } from '@/lib/platform/i18n/format'
import { savingOf } from '@/lib/salon/catalog/combination-saving'
import type { Combination } from '@/lib/salon/catalog/schemas'
import type { ServiceRecord } from '@/lib/salon/catalog/service-schemas'
import { combinableIn, type ListData } from './list-data'

interface Check {
  /** Those of its services that can still be part of it. */
  members: ServiceRecord[]
  hasLost: boolean
  saving?: string
  warning?: string
}

/** Says what a combination saves, or what is wrong with it. A price that is still being typed is left out. */
export function useCombinationCheck(
  list: ListData,
): (combination: Pick<Combination, 'serviceIds' | 'pick'> & { price?: number }) => Check {
  const t = useTranslations('priceEditor.combination')
  const locale = useLocale()
  const { currency } = useSalonFacts()
  const usable = combinableIn(list)

  return ({ serviceIds, pick, price }) => {
    const members = usable.filter(({ id }) => serviceIds.includes(id))
    if (members.length < serviceIds.length) return { members, hasLost: true, warning: t('lost') }
    if (price === undefined || members.length < 2) return { members, hasLost: false }
    const { least, most } = savingOf({ serviceIds, pick, price }, members)
    if (most <= 0) return { members, hasLost: false, warning: t('savesNothing') }
    const saving = t(least === most ? 'saves' : 'savesUpTo', { price: formatPrice(most, currency, locale) })
    return { members, hasLost: false, saving }
  }
}
