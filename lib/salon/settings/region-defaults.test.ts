import { regionDefaults } from './region-defaults'

it.each([
  ['DE-BY', { phoneRegion: 'DE', legalRegion: 'DE', timeZone: 'Europe/Berlin', currency: 'EUR' }],
  ['AE', { phoneRegion: 'AE', legalRegion: 'other', timeZone: 'Asia/Dubai', currency: 'AED' }],
  ['US-CA', { phoneRegion: 'US', legalRegion: 'other' }],
  ['', {}],
])('the region "%s" settles what is known of it', (region, settings) => {
  expect(regionDefaults(region)).toStrictEqual(settings)
})
