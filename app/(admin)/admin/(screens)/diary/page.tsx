import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { DiaryScreen } from '@/components/admin/reports/diary/diary-screen'

export const generateMetadata = pageTitle('diary.title')

export default function DiaryPage(): Promise<ReactNode> {
  return guardScreen('/admin/diary', <DiaryScreen />)
}
