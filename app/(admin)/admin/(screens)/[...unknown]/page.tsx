// An ordinary page whose status the middleware sets: `notFound()` would send an empty shell.
export { default, generateMetadata } from './not-found'
