import { socialAddress } from './social-address'

it.each([
  ['@sample.salon', 'instagram', 'https://www.instagram.com/sample.salon'],
  ['sample_salon', 'tiktok', 'https://www.tiktok.com/@sample_salon'],
  ['Instagram.com/sample', 'instagram', 'https://instagram.com/sample'],
  ['tiktok.com/@sample', 'tiktok', 'https://tiktok.com/@sample'],
  ['www.example.org', 'facebook', 'https://www.example.org/'],
  ['http://facebook.com/profile.php?id=1', 'facebook', 'http://facebook.com/profile.php?id=1'],
])('completes %s, and leaves the result alone', (typed, network, address) => {
  expect(socialAddress(typed, network)).toBe(address)
  expect(socialAddress(address, network)).toBe(address)
})

it.each(['javascript:alert(1)', 'ftp://example.org/a', 'Sample Salon', '@', 'me@example.org', '/sample'])(
  'refuses %s',
  (typed) => expect(socialAddress(typed, 'instagram')).toBeNull(),
)
