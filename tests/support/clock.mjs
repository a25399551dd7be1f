// Preloaded into test servers, so that the product itself needs no way to set its clock.
const RealDate = Date
const realNow = Date.now
let offset = Date.parse(process.env.TEST_NOW) - realNow()
const now = () => realNow() + offset

globalThis.Date = new Proxy(RealDate, {
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
  apply: () => new RealDate(now()).toString(),
  get: (target, name) => (name === 'now' ? now : Reflect.get(target, name)),
})

process.on('message', (instant) => {
  offset = Date.parse(instant) - realNow()
  process.send('set')
})
// Listening for messages must not keep a finished command alive.
process.channel?.unref()
