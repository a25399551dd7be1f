import { readdirSync } from 'node:fs'
import { hasPage } from './public-pages'

it('knows every page under app/[locale], which would otherwise be sent with status 404', () => {
  const paths = readdirSync('app/[locale]', { recursive: true, encoding: 'utf8' })
    .map((file) => `/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('/page.tsx') && !file.includes('[...unknown]'))
    .map((file) => file.replace('/page.tsx', '').replace(/\/\([^/]+\)/g, ''))
  expect(paths).toContain('/services/[slug]')
  expect(paths.filter((path) => !hasPage(path))).toEqual([])
})

it.each(['/nothing', '/prices/more', '/services/a/b', '/legal.html'])('has no page at %s', (path) => {
  expect(hasPage(path)).toBe(false)
})
