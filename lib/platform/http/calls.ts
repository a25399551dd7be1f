/** What a route takes, as the caller writes it, and what it answers. A part that it lacks is `undefined`. */
export interface CallTypes {
  params: unknown
  query: unknown
  body: unknown
  reply: unknown
}

/** Every route by its name. cli/tasks/list-calls.mjs adds them from the files in app/api. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ApiRoutes {}

/** A method and a path below /api, such as `PUT /admin/bookings/{id}`. */
export type CallName = keyof ApiRoutes

type TypesOf<Name extends CallName> = NonNullable<ApiRoutes[Name]['types']>

export type ReplyOf<Name extends CallName> = TypesOf<Name>['reply']
export type BodyOf<Name extends CallName> = TypesOf<Name>['body']
export type QueryOf<Name extends CallName> = Blankable<TypesOf<Name>['query']>

/** Blank values are left out of the address, so they may stand for any optional one. */
type Blankable<Query> = {
  [Key in keyof Query]: Query[Key] | (undefined extends Query[Key] ? null | '' : never)
}

type FileFields<Body> = { [Key in keyof Body]-?: Extract<Body[Key], File> }[keyof Body]

/** A body that holds a file travels as a form. */
type Sent<Body> = [FileFields<Body>] extends [never] ? Body : FormData

/** An option that may be left out if the route lacks it or needs nothing in it. */
type Option<Key extends string, Value> = [Value] extends [undefined]
  ? { [K in Key]?: undefined }
  : object extends Value
    ? { [K in Key]?: Value }
    : { [K in Key]: Value }

export type InputOf<Name extends CallName> = Option<'params', TypesOf<Name>['params']> &
  Option<'query', QueryOf<Name>> &
  Option<'body', Sent<BodyOf<Name>>>

/** A call's last argument, which may be left out if nothing in it is required. */
export type OptionsArgument<Options> = object extends Options ? [options?: Options] : [options: Options]
