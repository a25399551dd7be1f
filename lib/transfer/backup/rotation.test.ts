import { DAY_MS } from '@/lib/platform/time/dates'
import { keptName, outdated, recognise } from './rotation'

const now = new Date('2027-03-01T08:00:00Z')
const aged = (occasion, days) => keptName(occasion, new Date(now.getTime() - days * DAY_MS))
const run = (occasion, count, from = 0) =>
  Array.from({ length: count }, (_, day) => aged(occasion, from + day))
const removed = (names) => outdated(recognise(names), now).map(({ name }) => name)

it('the newest 14 daily backups stay, however old', () => {
  expect(removed(run('daily', 16, 400).reverse())).toEqual(run('daily', 2, 414))
})

it('what a restore replaced goes by age alone, and no other kind pushes it out', () => {
  const names = [...run('before-restore', 20), aged('before-restore', 91), ...run('daily', 14)]
  expect(removed(names)).toEqual([aged('before-restore', 91)])
})

it('backups before an upgrade go by number or age', () => {
  expect(removed(run('before-upgrade', 6))).toEqual([aged('before-upgrade', 5)])
  expect(removed(run('before-upgrade', 2, 90))).toEqual([aged('before-upgrade', 91)])
})

it('files that are dated in the future or named by someone else are left alone', () => {
  const others = ['daily-mine.almas', 'weekly-2020-01-01T000000.000Z.almas', `${aged('daily', 99)}.copy`]
  expect(removed([...run('daily', 14), ...run('daily', 3, -9), ...others])).toEqual([])
})
