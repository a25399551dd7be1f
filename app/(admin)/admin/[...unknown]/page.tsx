import { notFound } from 'next/navigation'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('admin.notFound.title')

/** Outside the screens, which render only in the browser and so too late to set a status. */
export default function UnknownPage(): never {
  notFound()
}
