import { endpointOf, type RequestOptions } from '@/lib/platform/http/client'
import { readReply } from '@/lib/platform/http/read-reply'
import { saveFile } from '@/lib/platform/http/save-file'
import { leaveIfSignedOut } from './admin-client'

/** Saves the file at `/api/admin/{path}`. Unlike a link, it rejects on a refusal or a broken connection. */
export async function adminDownload(path: string, query?: RequestOptions['query']): Promise<void> {
  const endpoint = endpointOf(`/admin/${path}`, query)
  try {
    const response = await fetch(endpoint, { headers: { 'Accept-Language': document.documentElement.lang } })
    if (!response.ok) readReply(response, await response.text(), endpoint, 'admin')
    const name = /filename\*=UTF-8''(.+)/.exec(response.headers.get('Content-Disposition') ?? '')?.[1]
    saveFile(await response.blob(), decodeURIComponent(name ?? ''))
  } catch (error) {
    leaveIfSignedOut(error)
    throw error
  }
}
