import { describeDevice } from './describe-device'

const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0'
const BLINK = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0'

it.each([
  [
    `(iPhone; CPU iPhone OS 17_0 like Mac OS X) ${WEBKIT} Mobile/15E148 Safari/604.1`,
    'phone',
    'Safari',
    'iPhone',
  ],
  [`(iPad; CPU OS 17_0 like Mac OS X) ${WEBKIT} Mobile/15E148 Safari/604.1`, 'tablet', 'Safari', 'iPad'],
  [`(Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Safari/605.1.15`, 'computer', 'Safari', 'Mac'],
  [`(Linux; Android 10; K) ${BLINK} Mobile Safari/537.36`, 'phone', 'Chrome', 'Android'],
  [`(Windows NT 10.0; Win64; x64) ${BLINK} Safari/537.36 Edg/130.0.0.0`, 'computer', 'Edge', 'Windows'],
])('names %s', (platform, device, browser, system) => {
  expect(describeDevice(`Mozilla/5.0 ${platform}`)).toEqual({ device, browser, system })
})

it.each(['', 'curl/8.5.0'])('makes nothing up for "%s"', (userAgent) => {
  expect(describeDevice(userAgent)).toEqual({ device: 'unknown', browser: null, system: null })
})
