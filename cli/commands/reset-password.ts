import { text } from 'node:stream/consumers'
import { parseArgs } from 'node:util'
import { newPassword } from '@/lib/accounts/sign-in/schemas'
import {
  recoverByLink,
  recoverByPassword,
  recoverFromLostPhone,
} from '@/lib/accounts/sign-in/server/recover-account'
import { disconnect } from '@/lib/platform/db/engine'
import { isAppError } from '@/lib/platform/http/errors'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { normalizeEmail } from '@/lib/platform/validation/fields'
import type { Command } from '../command'
import { openSalon } from '../open-salon'

async function printLink(username: string): Promise<void> {
  const { url } = await recoverByLink(username, new Date())
  console.log(
    `Choose a new password for ${username} with this link, which works once and for 24 hours:\n${url}`,
  )
}

/** Reads the password from standard input, since arguments show in the process list and the shell's history. */
async function setPassword(username: string): Promise<void> {
  const password = (await text(process.stdin)).replace(/\r?\n$/, '')
  if (!newPassword.safeParse(password).success || /[\r\n]/.test(password))
    throw new OperatorError('The password must be one line of 6 to 256 characters.')
  await recoverByPassword(username, password, new Date())
  console.log(`The password of ${username} is changed, and the account is signed out everywhere.`)
}

export const resetPassword: Command = {
  usage: 'reset-password USER [--password-stdin] [--codes-off]',
  summary: 'Print a one-time link for a new password, or set the one given on standard input.',
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { 'password-stdin': { type: 'boolean' }, 'codes-off': { type: 'boolean' } },
    })
    const username = normalizeEmail(positionals[0] ?? '')
    if (!username || positionals.length > 1) throw new OperatorError(`Usage: almas ${resetPassword.usage}`)

    await openSalon()
    try {
      await (values['password-stdin'] ? setPassword(username) : printLink(username))
      if (values['codes-off']) {
        await recoverFromLostPhone(username, new Date())
        console.log('Signing in asks for no authenticator code.')
      }
    } catch (error) {
      if (!isAppError(error)) throw error
      throw new OperatorError(
        error.code === 'not_found'
          ? `There is no user "${username}".`
          : 'This is one of the most common passwords; choose another.',
      )
    } finally {
      await disconnect()
    }
  },
}
