import type { ReactNode } from 'react'
import { pageTitle } from '@/components/admin/kit/page-title'
import { DiaryScreen } from '@/components/admin/reports/diary/diary-screen'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'

export const generateMetadata = pageTitle('diary.title')

export default async function DiaryPage(): Promise<ReactNode> {
  await requireUser()
  return <DiaryScreen />
}
