import { passwordStrength } from './password-strength'

it.each([
  ['aB3$xy', 'weak'],
  ['abababababababababababab', 'weak'],
  ['4915738201946375', 'weak'],
  ['lavendel42', 'fair'],
  ['quiet amber harbour', 'strong'],
  ['شمس هادئة فوق البحر', 'strong'],
  ['tR7#pq2!Lm9x', 'strong'],
])('%s is %s', (password, strength) => {
  expect(passwordStrength(password)).toBe(strength)
})
