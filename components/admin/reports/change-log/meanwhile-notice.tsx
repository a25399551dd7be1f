import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useRef } from 'react'
import { Notice } from '@/components/ui/notice'

interface MeanwhileNoticeProps {
  /** The record's version. Each new one scrolls the notice into view again. */
  version?: number
  /** What someone else has saved. Without any, nothing is shown. */
  children: ReactNode
}

export function MeanwhileNotice({ version, children }: MeanwhileNoticeProps): ReactNode {
  const t = useTranslations('changes')
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => void frame.current?.scrollIntoView({ block: 'nearest' }), [version])
  if (!children) return null
  return (
    <div ref={frame}>
      <Notice tone="warning">
        <p>{t('meanwhile')}</p>
        {children}
      </Notice>
    </div>
  )
}
