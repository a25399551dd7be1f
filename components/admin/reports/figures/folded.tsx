import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'

export function Folded({ summary, children }: { summary: string; children: ReactNode }): ReactNode {
  return (
    <details className="-mb-2 text-sm open:mb-0">
      <summary className="w-fit py-3 font-semibold text-wine">{summary}</summary>
      {children}
    </details>
  )
}

export function Definition({ children }: { children: string }): ReactNode {
  return (
    <Folded summary={useTranslations('reports')('howWorkedOut')}>
      <p className="max-w-prose text-muted">{children}</p>
    </Folded>
  )
}
