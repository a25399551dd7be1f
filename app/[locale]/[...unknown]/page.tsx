// This is an ordinary page whose 404 the middleware sets, since `notFound()` would send an empty shell.
export { default, generateMetadata } from '../not-found'
