import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { LoginForm } from '@/components/admin/accounts/sign-in/login-form'
import { InNewDocument } from '@/components/admin/accounts/sign-in/new-document'
import { pageTitle } from '@/components/admin/kit/page-title'
import { HANDOVER_PATH, safeRedirect } from '@/lib/accounts/sign-in/paths'
import { pageUser } from '@/lib/accounts/sign-in/server/page-user'
import { type Phrase, phrase } from '@/lib/platform/i18n/phrase'
import { publicUrl } from '@/lib/platform/runtime/environment'

export const generateMetadata = pageTitle('auth.login.submit')

/** The message for the error code with which NextAuth's own routes send a failed sign-in back here. */
function refusalOf(code: string): Phrase {
  if (code === 'CredentialsSignin') return phrase('errors.invalid_credentials')
  return phrase(code === 'rate_limited' ? 'errors.rate_limited' : 'auth.loginFailed')
}

export default async function LoginPage({ searchParams }: PageProps<'/admin/login'>): Promise<ReactNode> {
  const { from, callbackUrl, error } = await searchParams
  const user = await pageUser()
  if (user?.signIn.lockId) redirect(HANDOVER_PATH)
  const asked = String(from ?? callbackUrl ?? '')
  const form = (
    <LoginForm
      target={safeRedirect(asked.startsWith(publicUrl()) ? asked.slice(publicUrl().length) : asked)}
      seemsSignedIn={user !== null}
      earlierRefusal={error ? refusalOf(String(error)) : undefined}
    />
  )
  return from ? <InNewDocument>{form}</InNewDocument> : form
}
