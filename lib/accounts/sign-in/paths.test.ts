import { HOME_PATH, safeRedirect } from './paths'

it.each(['/admin', '/admin/bookings/7', '/admin/bookings?q=a%20b#top'])('%s is followed', (target) => {
  expect(safeRedirect(target)).toBe(target)
})

it.each([
  undefined,
  '',
  'https://other.example/admin',
  '//other.example/admin',
  '/\\other.example/admin',
  '/\t/other.example/admin',
  '/.//other.example/admin',
  '//',
  'javascript:alert(1)',
  '/administrator',
  '/admin/../de',
  '/admin/%2e%2e/de',
  '/admin/login?from=/admin',
  '/admin/login/',
])('%j leads home', (target) => {
  expect(safeRedirect(target)).toBe(HOME_PATH)
})
