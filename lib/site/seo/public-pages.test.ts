import { readdirSync } from 'node:fs'
import { hasAdminPage } from '@/lib/accounts/sign-in/admin-pages'
import { hasPage } from './public-pages'

it.each([
  ['app/[locale]', hasPage, '/services/[slug]'],
  ['app/(admin)', hasAdminPage, '/admin/bookings/[id]'],
])('knows every page under %s, which would otherwise be sent with status 404', (folder, isKnown, sample) => {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => `/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('/page.tsx') && !file.includes('[...unknown]'))
    .map((file) => file.replace('/page.tsx', '').replace(/\/\([^/]+\)/g, ''))
  expect(paths).toContain(sample)
  expect(paths.filter((path) => !isKnown(path))).toEqual([])
})

it.each(['/nothing', '/prices/more', '/services/a/b', '/legal.html'])('has no page at %s', (path) => {
  expect(hasPage(path)).toBe(false)
})
