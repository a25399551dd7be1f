import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'

export function UnsavedMark(): ReactNode {
  const t = useTranslations('settings')
  return (
    <span title={t('unsaved')} className="absolute end-3 size-2 rounded-full bg-wine in-data-collapsed:end-1">
      <span className="sr-only">{t('unsaved')}</span>
    </span>
  )
}
