import { email } from './fields'

it.each(["o'brien@example.org", 'Mira.Roth+salon@mail.ex-ample.org', 'jörg@müller.example', 'a@b.xn--p1ai'])(
  'takes %s',
  (address) => expect(email.parse(address)).toBe(address.toLowerCase()),
)

it.each([
  ['mira@-example.org', 'emailDomain'],
  ['mira@example-.org', 'emailDomain'],
  ['mira@example..org', 'emailDomain'],
  ['mira@example.org.', 'emailDomain'],
  ['mira@example.123', 'emailDomain'],
  ['o’brien@example.org', 'emailQuote'],
  ['„mira@example.org“', 'emailQuote'],
  ['mira..roth@example.org', 'email'],
  ['.mira@example.org', 'email'],
  ['mira–roth@example.org', 'email'],
  ['mira roth@example.org', 'email'],
  ['mira@@example.org', 'email'],
  ['mira@example', 'email'],
])('refuses %s with %s', (address, key) => {
  expect(email.safeParse(address).error.issues).toMatchObject([{ message: `validation.${key}` }])
})
