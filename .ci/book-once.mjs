// Opens the main pages of a new salon at the given address, and makes one booking.
import assert from 'node:assert/strict'

const site = process.argv[2]
for (const path of ['/de', '/ar', '/admin/login', '/art/hero.svg', '/api/openapi.json']) {
  assert.equal((await fetch(site + path)).status, 200, path)
}

/**
 * @param {number} days
 * @returns {string}
 */
function inDays(days) {
  return new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)
}

const free = await fetch(`${site}/api/availability?serviceId=1&from=${inDays(1)}&to=${inDays(14)}`)
/** @type {{ days: { date: string, availableSlots: string[] }[] }} */
const { days } = await free.json()
const day = days.find(({ availableSlots }) => availableSlots.length > 0)
const guest = { name: 'Sample Guest', email: 'guest@example.org', phone: '0171 3920001' }
const body = JSON.stringify({ ...guest, service: 1, date: day?.date, time: day?.availableSlots[0] })
const reply = await (await fetch(`${site}/api/booking`, { method: 'POST', body })).json()
assert.equal(reply.status, 'pending')
console.log(`The salon took booking ${reply.bookingId}.`)
