import { isImageUrl, srcSetOf, uploadPath } from './paths'

it.each(['/art/hero.svg', 'https://example.org/a.jpg?w=1', 'HTTP://example.org/a'])('accepts %s', (url) =>
  expect(isImageUrl(url)).toBe(true),
)

it.each([
  '',
  'a.jpg',
  '//example.org/a.jpg',
  '/\\example.org/a.jpg',
  '/\t/example.org',
  'https://',
  'https://user:secret@example.org/a.jpg',
  'ftp://example.org/a.jpg',
  'data:image/png;base64,AAAA',
])('refuses "%s"', (url) => expect(isImageUrl(url)).toBe(false))

it('offers several widths of uploads and our own artwork only', () => {
  const path = uploadPath('a'.repeat(32))
  expect(srcSetOf(path)).toContain(`${path}?w=480 480w`)
  expect(srcSetOf('/art/services/balayage.svg')).toContain('/art/generated/services/balayage-480.webp 480w')
  expect(srcSetOf('https://example.org/art/hero.svg')).toBeUndefined()
})
