'use client'

import { useLocale } from 'next-intl'
import type { ReactNode } from 'react'
import { FailureView } from '@/components/public/shell/failure-view'

export default function ErrorPage({ retry }: { retry: () => void }): ReactNode {
  return <FailureView locale={useLocale()} retry={retry} />
}
