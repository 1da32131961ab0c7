/** Shadows an object's members. Gives a function that takes the shadows away again. */
export function override<Target extends object>(target: Target, members: Partial<Target>): () => void {
  const before = Object.keys(members).map((name) => [name, Object.getOwnPropertyDescriptor(target, name)] as const);
  Object.assign(target, members);
  return () => {
    for (const [name, descriptor] of before) {
      if (descriptor) Object.defineProperty(target, name, descriptor);
      else Reflect.deleteProperty(target, name);
    }
  };
}

/** Those of these members that the target has. */
export function ifPresent<Members extends object>(target: object, members: Members): Partial<Members> {
  return Object.fromEntries(Object.entries(members).filter(([name]) => name in target)) as Partial<Members>;
}

/** The target's methods as they are now, callable after they have been overridden. */
export function originals<Methods extends object>(target: Methods): Methods {
  const before: Methods = Object.setPrototypeOf({ ...target }, Object.getPrototypeOf(target));
  return new Proxy(before, {
    get: (_, name) => (Reflect.get(before, name) as (() => unknown) | undefined)?.bind(target),
  });
}
