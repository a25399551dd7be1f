import { useRef, useState } from 'react'
import { ApiError } from '@/lib/platform/http/api-error'

/** Why a write failed, with texts in the page's language. Without a reply, there is no code or message. */
export type Failure = Pick<ApiError, 'code' | 'fields' | 'serverMessage'>

interface SendOptions<Input, Reply> {
  request(input: Input): Promise<Reply>
  onSuccess?(reply: Reply, input: Input): void
  onFailure?(failure: Failure, input: Input): void
}

interface State<Input> {
  status: 'idle' | 'sending' | 'sent' | 'failed'
  /** What is being sent, or was sent last. */
  input?: Input
  failure?: Failure
}

export interface Sender<Input> extends State<Input> {
  /** Resolves to the failure, if there is one. A call made while another is under way is ignored. */
  send(input: Input): Promise<Failure | undefined>
  /** Forgets the last outcome. */
  reset(): void
}

/** Sends a write from a public page. Every such write goes through this hook. */
export function useSend<Input = void, Reply = unknown>(options: SendOptions<Input, Reply>): Sender<Input> {
  const [state, setState] = useState<State<Input>>({ status: 'idle' })
  // A second tap can arrive before the state has been rendered.
  const isUnderWay = useRef(false)

  async function send(input: Input): Promise<Failure | undefined> {
    if (isUnderWay.current) return
    isUnderWay.current = true
    setState({ status: 'sending', input })
    try {
      const reply = await options.request(input)
      setState({ status: 'sent', input })
      options.onSuccess?.(reply, input)
    } catch (error) {
      const failure =
        error instanceof ApiError ? error : { code: undefined, fields: {}, serverMessage: undefined }
      setState({ status: 'failed', input, failure })
      options.onFailure?.(failure, input)
      return failure
    } finally {
      isUnderWay.current = false
    }
  }

  return { ...state, send, reset: () => setState({ status: 'idle' }) }
}
