import { useLocale } from 'next-intl'
import type { ReactNode } from 'react'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { Service } from '@/lib/salon/catalog/schemas'

export function ServiceNames({ services }: { services: Pick<Service, 'id' | 'name'>[] }): ReactNode {
  const locale = useLocale()
  return services.map(({ id, name }, index) => (
    <span key={id} className="block w-full">
      {index > 0 && <span className="text-wine">+ </span>}
      {inLanguage(name, locale)}
    </span>
  ))
}
