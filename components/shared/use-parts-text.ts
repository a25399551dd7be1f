import { useLocale, useTranslations } from 'next-intl'
import { isolate } from '@/lib/platform/i18n/format'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { Combination, Service } from '@/lib/salon/catalog/schemas'

/** Says which services make up a combination, unless its name does so already. */
export function usePartsText(): (
  combination: Pick<Combination, 'name' | 'pick'>,
  parts: Pick<Service, 'name'>[],
) => string | null {
  const t = useTranslations('price')
  const locale = useLocale()
  return ({ name, pick }, parts) => {
    const names = parts.map((part) => inLanguage(part.name, locale))
    if (pick) return t('anyOf', { count: pick, names: names.map(isolate).join(' · ') })
    return names.join(' + ') === inLanguage(name, locale) ? null : names.map(isolate).join(' + ')
  }
}
