/** Starts `count` calls together. `call` gets the numbers from 1 up. */
export function atOnce(count, call) {
  return Promise.all(Array.from({ length: count }, (_, index) => call(index + 1)))
}

/** How many replies have each status, such as {200: 1, 409: 99}. */
export function countStatuses(replies) {
  const counts = {}
  for (const { status } of replies) counts[status] = (counts[status] ?? 0) + 1
  return counts
}

/** A 400 that names this field and no other. */
export function expectInvalid({ status, body }, field) {
  expect({ status, ...body }).toEqual({
    status: 400,
    success: false,
    code: 'invalid',
    message: expect.stringContaining(' '),
    fields: { [field]: expect.stringContaining(' ') },
  })
}

/** The bookings that an edit says it hits. */
export function hitIds({ body }) {
  return body.affectedBookings.map(({ id }) => id)
}
