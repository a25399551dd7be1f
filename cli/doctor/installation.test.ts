import { isInRange } from './installation'

it.each([
  ['18.20.4', false],
  ['20.18.3', false],
  ['20.19.0', true],
  ['21.7.3', false],
  ['22.12.0', true],
  ['23.11.0', false],
  ['24.0.0', true],
  ['26.1.0', true],
])('Node.js %s is supported: %s', (version, isSupported) => {
  expect(isInRange(version, '^20.19 || ^22.12 || >=24.0')).toBe(isSupported)
})
