import { route } from '@/lib/api/server/route'
import { AppError } from '@/lib/platform/http/errors'

const notFound = route({
  summary: 'Any other path',
  access: 'public',
  handler() {
    throw new AppError('not_found')
  },
})

export {
  notFound as DELETE,
  notFound as GET,
  notFound as OPTIONS,
  notFound as PATCH,
  notFound as POST,
  notFound as PUT,
}
