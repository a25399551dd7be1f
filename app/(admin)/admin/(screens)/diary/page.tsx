import type { ReactNode } from 'react'
import { DiaryScreen } from '@/components/admin/diary/diary-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { requireUser } from '@/lib/auth/server/page-user'

export const generateMetadata = pageTitle('diary.title')

export default async function DiaryPage(): Promise<ReactNode> {
  await requireUser()
  return <DiaryScreen />
}
