import { expectInvalid } from '../support/replies'
import { signedInStaff, useSalon, visitor } from '../support/salon'

useSalon()

const PATH = '/api/admin/messages'
let staff
beforeEach(async () => {
  staff = await signedInStaff()
  for (const n of [1, 2, 3]) {
    await visitor().post('/api/contact', {
      name: `Sample ${n}`,
      email: 'guest@example.org',
      message: 'Hello',
    })
  }
})
const ids = async (status) => (await staff.get(`${PATH}?status=${status}`)).body.map(({ id }) => id)
const mark = async (id, update) => (await staff.put(`${PATH}/${id}`, update)).body

it('pages the messages, the newest first', async () => {
  const { body, headers } = await staff.get(`${PATH}?limit=2&offset=1`)
  expect(body).toMatchObject([{ name: 'Sample 2', isRead: false, isHandled: false }, { name: 'Sample 1' }])
  expect(headers.get('x-total-count')).toBe('3')
})

it('never has a message that is handled but unread', async () => {
  await mark(1, { isRead: true })
  await mark(2, { isHandled: true })
  expect([await ids('unread'), await ids('open'), await ids('handled')]).toEqual([[3], [3, 1], [2]])
  expect(await mark(2, { isRead: true })).toMatchObject({ isHandled: true })
  expect(await mark(2, { isRead: false })).toMatchObject({ isRead: false, isHandled: false })
  expectInvalid(await staff.put(`${PATH}/1`, {}), 'isRead')
})

it('deletes a message, once', async () => {
  const statuses = [(await staff.delete(`${PATH}/2`)).status, (await staff.delete(`${PATH}/2`)).status]
  expect(statuses).toEqual([200, 404])
  expect(await mark(2, { isRead: true })).toMatchObject({ code: 'not_found' })
  expect(await ids('all')).toEqual([3, 1])
})
