import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { FirstRunScreen } from '@/components/admin/first-run/first-run-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { environment, publicUrl } from '@/lib/platform/runtime/environment'
import { FIRST_RUN_PATH, FIRST_RUN_STEPS } from '@/lib/reports/first-run/steps'

export const generateMetadata = pageTitle('firstRun.title')

export default async function StepPage({ params }: PageProps<'/admin/welcome/[step]'>): Promise<ReactNode> {
  const asked = (await params).step
  const step = FIRST_RUN_STEPS.find((each) => each === asked)
  if (!step) redirect(FIRST_RUN_PATH)
  const site = { base: publicUrl(), isPublic: environment().PUBLIC_URL !== undefined }
  return guardScreen('/admin/welcome/[step]', <FirstRunScreen step={step} site={site} />)
}
