import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { LinksScreen } from '@/components/admin/links/links-screen'
import { listLinkOptions } from '@/lib/site/links/server/list-link-options'

export const generateMetadata = pageTitle('links.title')

async function Links(): Promise<ReactNode> {
  return <LinksScreen options={await listLinkOptions(new Date())} />
}

export default async function LinksPage(): Promise<ReactNode> {
  return guardScreen('/admin/links', <Links />)
}
