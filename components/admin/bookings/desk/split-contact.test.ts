import { splitContact } from './new-booking-form'

it.each([
  ['Sample Müller', { name: 'Sample Müller' }],
  ['0171 3920001', { phone: '0171 3920001' }],
  ['Sample, +49 (171) 392-0001', { name: 'Sample', phone: '+49 (171) 392-0001' }],
  ['ضيفة ٠١٧١٣٩٢٠٠٠١', { name: 'ضيفة', phone: '01713920001' }],
  ['guest12@example.org Sample', { name: 'Sample', email: 'guest12@example.org' }],
])('sorts "%s" into its fields', (typed, fields) => {
  expect(splitContact(typed)).toEqual({ name: '', phone: '', email: '', ...fields })
})
