import { legalDetail, noticeFields } from './legal-details'
import { DEFAULT_SETTINGS } from './settings'

it('a new salon provides nothing, neither the sample number nor its city as an address', () => {
  const details = noticeFields(DEFAULT_SETTINGS).map((field) => legalDetail(DEFAULT_SETTINGS, field))
  expect(details).toEqual(Array(8).fill(''))
})

it('a named operator is asked only for what every business has', () => {
  const settings = { ...DEFAULT_SETTINGS, legalName: 'Sample Ltd', vatId: 'DE000000000' }
  expect(noticeFields(settings)).toEqual(['legalName', 'address', 'phone', 'email', 'vatId'])
})

it("the legal address wins over the salon's", () => {
  const settings = { ...DEFAULT_SETTINGS, street: 'Sample Street 1', postalCode: '10115' }
  expect(legalDetail(settings, 'address')).toBe('Sample Street 1\n10115 Berlin')
  expect(legalDetail({ ...settings, legalAddress: 'Sample Road 2' }, 'address')).toBe('Sample Road 2')
})
