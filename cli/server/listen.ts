import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { errorCode, OperatorError } from '@/lib/platform/runtime/operator-error'

function listenErrorText(code: string | undefined, port: number, host: string | undefined): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is in use; stop the program that holds it or set PORT to another.`
  if (code === 'EACCES') return `This user may not open port ${port}; set PORT to 1024 or higher.`
  return `Cannot listen on ${host ?? 'this machine'} (${code}); set HOST to one of this machine's addresses or unset it.`
}

/** Starts listening and returns the port, which the system chooses when asked for 0. */
export async function listen(server: Server, port: number, host: string | undefined): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening')
  } catch (error) {
    throw new OperatorError(listenErrorText(errorCode(error), port, host))
  }
  return (server.address() as AddressInfo).port
}
