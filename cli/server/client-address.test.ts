import { clientAddress } from './client-address'

it.each([
  ['::ffff:192.0.2.1', '198.51.100.7', 0, '192.0.2.1'],
  ['127.0.0.1', '198.51.100.7, 192.0.2.1', 1, '192.0.2.1'],
  ['127.0.0.1', '198.51.100.7, 192.0.2.1:5123, 203.0.113.9', 2, '192.0.2.1'],
  ['127.0.0.1', '', 1, '127.0.0.1'],
  ['2001:db8:0:1:aaaa::1', '', 0, '2001:db8:0:1::'],
  ['::1', '[2001:0DB8::7]:443', 1, '2001:db8::'],
  ['fe80::1%eth0', '', 0, 'fe80::'],
  ['::1', '::ffff:c000:201', 1, '192.0.2.1'],
  ['::1', 'unknown', 1, 'unknown'],
  ['', '', 0, ''],
])('socket %s, header %j and %d proxies give %s', (socket, header, proxies, expected) => {
  expect(clientAddress(socket, header, proxies)).toBe(expected)
})
