import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { SMTPServer } from 'smtp-server'
import type { Variables } from '../support/almas'

export interface Mailbox {
  variables: Variables
  /** The Message-ID of each mail that an address has received. */
  received: Map<string, string[]>
  close(): void
}

export async function openMailbox(): Promise<Mailbox> {
  const received = new Map<string, string[]>()
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData(stream, { envelope }, done) {
      void text(stream).then((mail) => {
        const id = /^Message-ID:\s*(\S+)/im.exec(mail)?.[1] ?? ''
        for (const { address } of envelope.rcptTo)
          received.set(address, [...(received.get(address) ?? []), id])
        done()
      }, done)
    },
  })
  // Ignore errors, since a killed server resets its connection to this mailbox.
  server.on('error', () => undefined)
  const socket = server.listen(0, '127.0.0.1')
  await once(socket, 'listening')
  const SMTP_URL = `smtp://127.0.0.1:${(socket.address() as AddressInfo).port}`
  return {
    variables: { SMTP_URL, PUBLIC_URL: 'http://salon.example' },
    received,
    close: () => server.close(),
  }
}
