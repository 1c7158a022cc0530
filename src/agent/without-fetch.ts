// Naming one of these globals makes Node load its whole fetch library, which is a fifth of a launched agent's start.
// Hono's Node adapter names them only to extend them, and its own light versions are all that our routes use.
for (const name of ["Request", "Response", "Headers"]) {
  Object.defineProperty(globalThis, name, { value: class {}, configurable: true, writable: true });
}
