import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { progressOf } from '@/lib/reports/first-run/progress'
import { stepPath, stepToResume } from '@/lib/reports/first-run/steps'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export const generateMetadata = pageTitle('firstRun.title')

async function Resume(): Promise<never> {
  redirect(stepPath(stepToResume(progressOf((await loadSalon()).settings))))
}

export default function WelcomePage(): Promise<ReactNode> {
  return guardScreen('/admin/welcome', <Resume />)
}
