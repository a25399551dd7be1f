import { changeDraft, EMPTY_DRAFT, furthestStep, hasAllDetails, resumeDraft } from './draft'

const FACIAL = { id: 5, category: 'facial' }
const details = { name: 'Sample Guest', email: 'guest@example.org', phone: '0171 3920012' }
const complete = [
  { type: 'service', service: FACIAL },
  { type: 'start', start: { date: '2027-03-02', time: '14:00' } },
  { type: 'step', step: 3 },
  { type: 'details', details },
].reduce(changeDraft, EMPTY_DRAFT)

it('opens a step only once the ones before it are answered', () => {
  expect(changeDraft(EMPTY_DRAFT, { type: 'step', step: 2 }).step).toBe(1)
  expect(furthestStep({ ...complete, time: null })).toBe(2)
  expect(complete.step).toBe(3)
})

it('clears the time for a new date, and the service for another category', () => {
  expect(changeDraft(complete, { type: 'date', date: '2027-03-03' }).time).toBeNull()
  expect(changeDraft(complete, { type: 'category', category: 'hair' })).toMatchObject({
    visit: null,
    details,
  })
})

it.each([
  { type: 'date', date: '2027-03-02' },
  { type: 'category', category: 'facial' },
  { type: 'service', service: FACIAL },
])('loses nothing when the same $type is chosen again', (change) => {
  expect(changeDraft(complete, change)).toEqual(complete)
})

it('sets the time aside while a changed visit is unchecked, and returns to her day with each change', () => {
  const change = { type: 'visit', visit: { ...complete.visit, therapistId: 2 } }
  const earlier = { date: '2027-03-02', time: '14:00' }
  const changed = changeDraft(complete, change)
  expect(changed).toMatchObject({ step: 2, date: earlier.date, time: null, earlier, details })

  const moved = changeDraft(changed, { type: 'suggestedDate', date: '2027-03-04' })
  expect(changeDraft(moved, change)).toEqual(changed)
  expect(changeDraft(moved, { type: 'time', time: '11:00' }).earlier).toBeNull()
  expect(resumeDraft(moved, [FACIAL], '2027-03-03')).toMatchObject({ date: null, earlier: null })
})

it('does not count spaces as a detail', () => {
  expect(hasAllDetails(complete)).toBe(true)
  expect(hasAllDetails({ ...complete, details: { ...details, name: ' ' } })).toBe(false)
})

it('resumes without a past date or a withdrawn service, but with the details', () => {
  expect(resumeDraft(complete, [FACIAL], '2027-03-02')).toEqual(complete)
  expect(resumeDraft(complete, [FACIAL], '2027-03-03')).toMatchObject({ step: 2, date: null, details })
  expect(resumeDraft(complete, [], '2027-03-02')).toMatchObject({
    step: 1,
    category: null,
    visit: null,
    details,
  })
})

describe('another first treatment', () => {
  const visit = { serviceId: FACIAL.id, extraServiceIds: [1, 2], therapistId: 7 }
  const full = { ...complete, visit }
  const earlier = { date: '2027-03-02', time: '14:00' }
  const pick = { type: 'service', service: { id: 9, category: 'hair' } }

  it.each([
    ['picked at once', []],
    ['from another category', [{ type: 'category', category: 'hair' }]],
    ['after two categories', ['laser', 'hair'].map((category) => ({ type: 'category', category }))],
    ['after the first was withdrawn', [{ type: 'withdrawn' }]],
  ])('%s keeps the others, the therapist and the wished time', (_, before) => {
    expect([...before, pick].reduce(changeDraft, full)).toMatchObject({
      visit: { ...visit, serviceId: 9 },
      date: earlier.date,
      time: null,
      earlier,
    })
  })

  it('is not booked twice if it was a further one', () => {
    const changed = changeDraft(full, { type: 'service', service: { id: 2, category: 'laser' } })
    expect(changed.visit).toEqual({ serviceId: 2, extraServiceIds: [1], therapistId: 7 })
  })
})

it('keeps the key of an unanswered request whatever she changes, until it has booked', () => {
  const changed = [
    { type: 'key', key: 'sent' },
    { type: 'time', time: '15:00' },
    { type: 'category', category: 'hair' },
    { type: 'withdrawn' },
  ].reduce(changeDraft, complete)
  expect(resumeDraft(changed, [], '2027-04-01').key).toBe('sent')
  expect(changeDraft(changed, { type: 'booked' }).key).toBeNull()
})
