import type { ReactNode } from 'react'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'
import UnknownScreen from './not-found'

export { generateMetadata } from './not-found'

// This is an ordinary page whose 404 the middleware sets, since `notFound()` would send an empty shell.
export default async function UnknownPage(): Promise<ReactNode> {
  await requireUser()
  return <UnknownScreen />
}
