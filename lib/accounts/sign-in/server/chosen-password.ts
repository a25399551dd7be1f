import { fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { simplify } from '@/lib/platform/text/fold'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { MIN_PASSWORD_LENGTH } from '../schemas'
import { hashNewPassword, isCommonPassword } from './passwords'

interface Names {
  username: string
  firstName?: string | null
}

/** The words that a stranger would try at any salon. */
const TRADE_WORDS = 'almas admin salon studio beauty laser kosmetik güzellik صالون'

/** Finds the words that a stranger knows of an account. The longest come first, since one may contain another. */
async function knownWords({ username, firstName }: Names): Promise<string[]> {
  const { name } = (await loadSalon()).settings
  const withoutEnding = username.replace(/\.[^.]*$/, '')
  const words = simplify([TRADE_WORDS, name, withoutEnding, firstName].join(' ')).match(/\p{L}{3,}/gu) ?? []
  return words.toSorted((a, b) => b.length - a.length)
}

async function restsOnKnownWords(password: string, names: Names): Promise<boolean> {
  const whole = simplify(password)
  const rest = (await knownWords(names)).reduce((text, word) => text.replaceAll(word, ''), whole)
  return rest !== whole && (rest.length < MIN_PASSWORD_LENGTH || (await isCommonPassword(rest)))
}

/** Hashes a password that a user chooses for herself. It must still be one without her names and the salon's. */
export async function hashChosenPassword(password: string, names: Names): Promise<string> {
  if (await restsOnKnownWords(password, names))
    throw fieldError('password', phrase('validation.passwordGuessable'))
  return hashNewPassword(password)
}
