import { read } from '@/lib/platform/db/read'
import { setClock, useSalon, visitor } from '../support/salon'

useSalon()

const MESSAGE = { name: 'Sample Guest', email: 'guest@example.org', message: 'Do you have a lift?' }
const send = (changes = {}, headers = {}) => visitor(headers).post('/api/contact', { ...MESSAGE, ...changes })

it('stores a tidied message with its language, and answers in that language', async () => {
  const typed = { email: ' Guest@Example.org', phone: '٠١٧١ ٣٩٢٠٠٠١', message: 'One\r\nTwo ' }
  const { body } = await send(typed, { 'accept-language': 'de' })
  expect(body).toEqual({ success: true, message: 'Nachricht gesendet' })
  expect(await read.contactMessage.findMany()).toMatchObject([
    {
      ...MESSAGE,
      phone: '+491713920001',
      message: 'One\nTwo',
      locale: 'de',
      readAt: null,
      createdAt: new Date(),
    },
  ])
})

it.each([undefined, null, ' '])('needs no phone number (%p)', async (phone) => {
  await send({ phone })
  expect(await read.contactMessage.findMany()).toMatchObject([{ phone: null }])
})

it.each([
  ['name', ' '],
  ['email', 'guest@'],
  ['phone', '+999 123456'],
  ['message', ''],
  ['message', 'x'.repeat(4001)],
  ['website', 'https://example.org'],
])('refuses a bad %s and stores nothing', async (field, value) => {
  const { status, body } = await send({ [field]: value })
  expect([status, Object.keys(body.fields)]).toEqual([400, [field]])
  expect(await read.contactMessage.count()).toBe(0)
})

it('takes twenty messages an hour from one address', async () => {
  const family = { 'x-forwarded-for': '192.0.2.1' }
  const replies = await Promise.all(Array.from({ length: 22 }, () => send({}, family)))
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(2)
  expect(await read.contactMessage.count()).toBe(20)
  expect((await send({}, { 'x-forwarded-for': '192.0.2.2' })).body.success).toBe(true)
  setClock(Date.now() + 3_600_000)
  expect((await send({}, family)).body.success).toBe(true)
})
