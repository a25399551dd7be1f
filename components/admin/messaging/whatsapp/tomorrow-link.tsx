import { BellRing } from 'lucide-react'
import { useTranslations } from 'next-intl'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button-class'

export function TomorrowLink({ variant }: { variant: 'secondary' | 'ghost' }): ReactNode {
  const t = useTranslations('whatsapp.tomorrow')
  return (
    <Link href="/admin/tomorrow" prefetch={false} className={buttonClass({ variant, size: 'sm' })}>
      <BellRing aria-hidden />
      {t('link')}
    </Link>
  )
}
