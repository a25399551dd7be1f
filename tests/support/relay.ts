import { once } from 'node:events'
import { connect, createServer } from 'node:net'

/** Passes connections on to the database of `url`, and can lose them without a word, as a firewall does. */
export async function startRelay(url) {
  const target = new URL(url)
  const pairs = []
  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect({ host: target.hostname, port: target.port, allowHalfOpen: true })
    for (const socket of [near, far]) socket.on('error', () => {}).setNoDelay()
    near.once('data', (greeting) => pairs.push({ sockets: [near, far], greeting: String(greeting) }))
    near.pipe(far).pipe(near)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: Object.assign(new URL(url), { host: `127.0.0.1:${server.address().port}` }).href,
    /** From now on nothing passes on the open connections that began with this text, not even their end. */
    hang(text = '') {
      for (const { sockets, greeting } of pairs)
        if (greeting.includes(text)) for (const socket of sockets) socket.unpipe()
    },
    close() {
      for (const socket of pairs.flatMap(({ sockets }) => sockets)) socket.destroy()
      return once(server.close(), 'close')
    },
  }
}
