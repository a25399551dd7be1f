import { route } from '@/lib/api/server/route'
import { imageParams, imageQuery } from '@/lib/salon/images/schemas'
import { readImage } from '@/lib/salon/images/server/read-image'

export const GET = route({
  summary: 'An uploaded picture',
  access: 'public',
  params: imageParams,
  query: imageQuery,
  replyType: 'image/webp',
  async handler({ params, query }) {
    const bytes = await readImage(params.id, query.w)
    const headers = {
      'Content-Type': 'image/webp',
      'Content-Length': String(bytes.length),
      'Cache-Control': 'public, max-age=31536000, immutable',
      'X-Content-Type-Options': 'nosniff',
    }
    return new Response(bytes, { headers })
  },
})
