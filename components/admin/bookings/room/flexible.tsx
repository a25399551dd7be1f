import { ArrowLeftRight } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useController } from 'react-hook-form'
import { Badge } from '@/components/ui/badge'
import { Switch } from '@/components/ui/switch'

/** Marks a guest who has said that she could come a little earlier or later. */
export function FlexibleMark(): ReactNode {
  const t = useTranslations('room')
  return (
    <Badge>
      <ArrowLeftRight aria-hidden />
      {t('flexible')}
    </Badge>
  )
}

/** The `isFlexible` field of the enclosing form. */
export function FlexibleField(): ReactNode {
  const t = useTranslations('room')
  const { field } = useController<{ isFlexible: boolean }>({ name: 'isFlexible' })
  return <Switch label={t('flexible')} checked={field.value} onChange={field.onChange} />
}
