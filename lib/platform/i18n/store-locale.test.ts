import { storeLocale } from './store-locale'

afterEach(() => {
  delete globalThis.document
  delete globalThis.location
})

it.each([
  ['https:', true],
  ['http:', false],
])('on %s, the language cookie is secure: %s', (protocol, isSecure) => {
  Object.assign(globalThis, { document: {}, location: { protocol } })
  storeLocale('tr')
  expect(document.cookie).toMatch(/^i18nextLng=tr;/)
  expect(document.cookie.endsWith('; secure')).toBe(isSecure)
})
