import type { IncomingMessage } from 'node:http'
import { AwsV4Signer } from 'aws4fetch'
import type { Place } from '../place'
import { type Call, elements, send, textBody, textOf } from './http'
import { type Content, type Store, type StoredFile, StoreError } from './store'

/** A larger file goes in parts of this size, since S3 takes at most 5 GB at once. */
const PART_BYTES = 100 * 1024 * 1024

type Query = Record<string, string>

export function s3Store(place: Place & { kind: 's3' }, partBytes = PART_BYTES): Store {
  const { prefix, region, account } = place

  /** Calls the file of this name or, without one, the bucket. */
  async function call(
    method: string,
    name: string,
    query: Query = {},
    body?: Call['body'],
  ): Promise<IncomingMessage> {
    const key = name && (prefix + name).split('/').map(encodeURIComponent).join('/')
    // A space must travel as %20, since not every server reads a plus as one.
    const search = new URLSearchParams(query).toString().replaceAll('+', '%20')
    const url = `${place.url}${key}${search && `?${search}`}`
    const keys = { accessKeyId: account.user, secretAccessKey: account.password }
    const { headers } = await new AwsV4Signer({ method, url, service: 's3', region, ...keys }).sign()
    return send({ method, url, headers: Object.fromEntries(headers), body })
  }

  /** Reads a reply that must hold this element. S3 may report a failure under the status 200. */
  async function expect(element: string, reply: IncomingMessage): Promise<string> {
    const [content] = elements(await textOf(reply), element)
    if (content === undefined) throw new StoreError('other', `no ${element}`)
    return content
  }

  async function list(after: Query = {}): Promise<StoredFile[]> {
    const query = { 'list-type': '2', delimiter: '/', ...(prefix && { prefix }), ...after }
    const page = await expect('ListBucketResult', await call('GET', '', query))
    const files = elements(page, 'Contents').map((entry) => ({
      name: elements(entry, 'Key')[0]?.split('/').pop() ?? '',
      bytes: Number(elements(entry, 'Size')[0] ?? 0),
    }))
    const [next] = elements(page, 'NextContinuationToken')
    return next ? [...files, ...(await list({ 'continuation-token': next }))] : files
  }

  async function putInParts(name: string, content: Content): Promise<void> {
    const uploadId = await expect('UploadId', await call('POST', name, { uploads: '' }))
    try {
      const parts: string[] = []
      for (let start = 0; start < content.bytes; start += partBytes) {
        const end = Math.min(start + partBytes, content.bytes)
        const partNumber = `${parts.length + 1}`
        const part = { bytes: end - start, read: () => content.read(start, end) }
        const reply = await call('PUT', name, { partNumber, uploadId }, part)
        await textOf(reply)
        parts.push(`<Part><PartNumber>${partNumber}</PartNumber><ETag>${reply.headers.etag}</ETag></Part>`)
      }
      const body = textBody(`<CompleteMultipartUpload>${parts.join('')}</CompleteMultipartUpload>`)
      await expect('CompleteMultipartUploadResult', await call('POST', name, { uploadId }, body))
    } catch (error) {
      // The provider keeps and bills the parts of an upload until it is called off.
      await call('DELETE', name, { uploadId })
        .then(textOf)
        .catch(() => {})
      throw error
    }
  }

  return {
    list,
    async put(name, content) {
      if (content.bytes > partBytes) await putInParts(name, content)
      else await textOf(await call('PUT', name, {}, content))
    },
    get: (name) => call('GET', name),
    async remove(name) {
      await textOf(await call('DELETE', name))
    },
  }
}
