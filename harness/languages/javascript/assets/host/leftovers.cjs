// What a game can leave in the process, and how it is cleared away before the next.
const { getOwnPropertyDescriptor, defineProperty, deleteProperty, ownKeys } = Reflect;
const { is } = Object;
const KINDS = [Object, Array, String, Number, Boolean, Function, Map, Set, Date, RegExp, Promise, Error];
const MODULES = ["fs", "readline", "readline/promises", "os", "path", "util"];
/** From Node.js 22 on, a mere look at one of these loads and compiles a whole HTTP client. */
const NETWORK = "FormData Headers Request Response MessageEvent CloseEvent WebSocket EventSource".split(" ");

/** Notes the globals and the built-in objects as they are now. The function that it returns puts them back. */
function noteGlobals() {
  const objects = [globalThis, Math, JSON, process.env, ...MODULES.map((name) => require(`node:${name}`))];
  objects.push(...KINDS, ...KINDS.map((kind) => kind.prototype));
  const noted = objects.map((object) => {
    const describe = (key) => (NETWORK.includes(key) ? {} : getOwnPropertyDescriptor(object, key));
    const properties = new Map(ownKeys(object).map((key) => [key, describe(key)]));
    return { object, properties, values: [...properties].filter(([, { writable }]) => writable) };
  });
  const listeners = new Map(process.eventNames().map((name) => [name, process.listeners(name)]));
  return () => {
    let isRestored = true;
    // Counted loops, because the program may have changed how arrays are iterated.
    for (let n = 0; n < noted.length; n++) {
      const { object, properties, values } = noted[n];
      const keys = ownKeys(object);
      for (let k = 0; k < keys.length && keys.length !== properties.size; k++)
        if (!properties.has(keys[k])) isRestored &&= deleteProperty(object, keys[k]);
      for (let k = 0; k < values.length; k++)
        if (!is(object[values[k][0]], values[k][1].value))
          isRestored &&= defineProperty(object, values[k][0], values[k][1]);
    }
    for (const name of process.eventNames())
      for (const listener of process.listeners(name))
        if (!listeners.get(name)?.includes(listener)) process.off(name, listener);
    return isRestored;
  };
}

module.exports = { noteGlobals };
