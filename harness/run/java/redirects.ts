import { type ClassFile, instructionsOf, type Reference, TAG } from "./class-file.js";

/** Each call here has a stand-in of the same name in Shim.java. */
const STATIC_CALLS = new Set([
  "java/lang/System.exit(I)",
  "java/lang/System.currentTimeMillis()",
  "java/lang/System.nanoTime()",
  "java/lang/System.console()",
  "java/lang/Math.random()",
  "java/lang/StrictMath.random()",
  "java/lang/Thread.sleep(J)",
  "java/lang/IO.readln()",
  "java/lang/IO.readln(Ljava/lang/String;)",
  "java/util/Collections.shuffle(Ljava/util/List;)",
]);

/** Their stand-ins take the receiver first. */
const VIRTUAL_CALLS = new Set([
  "java/lang/Runtime.exit(I)",
  "java/lang/Runtime.halt(I)",
  "java/util/concurrent/TimeUnit.sleep(J)",
  ...["nextInt()", "nextInt(I)", "nextInt(II)", "nextLong()", "nextDouble()", "nextBoolean()"].map(
    (call) => `java/util/concurrent/ThreadLocalRandom.${call}`,
  ),
  ...["readLine()", "writer()", "reader()", "flush()"].map((call) => `java/io/Console.${call}`),
  ...["readLine", "printf", "format"].map(
    (name) => `java/io/Console.${name}(Ljava/lang/String;[Ljava/lang/Object;)`,
  ),
]);

/** Their stand-ins are factories: `newRandom` and so on. */
const CONSTRUCTORS = new Set([
  "java/util/Random.<init>()",
  "java/util/SplittableRandom.<init>()",
  "java/util/Date.<init>()",
  "java/security/SecureRandom.<init>()",
  "java/io/FileInputStream.<init>(Ljava/io/FileDescriptor;)",
  "java/io/FileOutputStream.<init>(Ljava/io/FileDescriptor;)",
]);

/** Calls whose effects outlive a class loader, or that get around the stand-ins. */
const LASTING_CALLS = [
  /^java\/util\/(Locale|TimeZone)\.setDefault/,
  /^java\/lang\/System\.(setPropert|clearProperty|getProperties|setSecurityManager|load)/,
  /^java\/lang\/(reflect\/(Method|Field|Constructor)|invoke\/MethodHandles)\./,
  /^java\/lang\/(Thread\.(<init>|set|of|startVirtual)|ProcessBuilder\.|Runtime\.(exec|addShutdownHook))/,
  /^java\/util\/(Timer\.|logging\/|prefs\/|concurrent\/.*(Executor|ForkJoin|CompletableFuture))/,
  /^java\/io\/(FileWriter|RandomAccessFile|FileDescriptor)\.|^java\/io\/File\.(create|mkdir|delete|rename)/,
  /^java\/io\/(FileOutputStream|PrintWriter|PrintStream)\.<init>\(Ljava\/(lang\/String|io\/File);/,
  /^java\/nio\/file\/Files\.(write|create|delete|move|copy|newBufferedWriter|newOutputStream|newByteChannel)/,
  /^(javax?\/(awt|swing|net)|sun)\//,
];

const [NOP, GET_STATIC, INVOKE_VIRTUAL, INVOKE_SPECIAL, INVOKE_STATIC, NEW] = [0, 178, 182, 183, 184, 187];
const STATIC_HANDLE = 6;

/** True when each game needs a JVM of its own. */
export function outlivesItsLoader({ references }: ClassFile): boolean {
  return [...references.values()].map(callOf).some((call) => LASTING_CALLS.some((kind) => kind.test(call)));
}

/** Points calls at their stand-ins. No instruction moves, so stack maps and line numbers stay right. */
export function redirectCalls(original: Buffer, file: ClassFile): Buffer {
  const bytes = Buffer.from(original);
  const added: Buffer[] = [];
  const add = (tag: number, body: Buffer): number =>
    file.constants.length + added.push(Buffer.concat([Buffer.of(tag), body])) - 1;
  const text = (value: string): number =>
    add(TAG.text, Buffer.concat([u2s(value.length), Buffer.from(value)]));
  const standIn = (name: string, descriptor: string): Buffer =>
    u2s(add(TAG.class, u2s(text("playgrade/Shim"))), add(TAG.nameAndType, u2s(text(name), text(descriptor))));

  const madeStatic = new Set<number>();
  const factories = new Map<number, number>();
  for (const [index, reference] of file.references) {
    const { owner, name, descriptor } = reference;
    const call = callOf(reference);
    const body = (file.constants[index] ?? 0) + 1;
    if (STATIC_CALLS.has(call)) standIn(name, descriptor).copy(bytes, body);
    else if (VIRTUAL_CALLS.has(call)) {
      standIn(name, descriptor.replace("(", `(L${owner};`)).copy(bytes, body);
      madeStatic.add(index);
    } else if (CONSTRUCTORS.has(call)) {
      const factory = standIn(`new${owner.split("/").at(-1)}`, descriptor.replace(/V$/, `L${owner};`));
      factories.set(index, add(TAG.method, factory));
    }
  }

  for (const start of file.constants) {
    const isHandle = start > 0 && bytes[start] === TAG.handle;
    if (isHandle && madeStatic.has(bytes.readUInt16BE(start + 2))) bytes[start + 1] = STATIC_HANDLE;
  }
  for (const { code } of file.methods)
    if (code) rewrite(bytes, instructionsOf(bytes, code), madeStatic, factories);
  bytes.writeUInt16BE(file.constants.length + added.length, 8);
  return Buffer.concat([bytes.subarray(0, file.constantsEnd), ...added, bytes.subarray(file.constantsEnd)]);
}

function rewrite(
  bytes: Buffer,
  starts: readonly number[],
  madeStatic: ReadonlySet<number>,
  factories: ReadonlyMap<number, number>,
): void {
  starts.forEach((at, n) => {
    if (bytes[at] === INVOKE_VIRTUAL && madeStatic.has(bytes.readUInt16BE(at + 1))) bytes[at] = INVOKE_STATIC;
    const factory = bytes[at] === INVOKE_SPECIAL ? factories.get(bytes.readUInt16BE(at + 1)) : undefined;
    // Only `new, dup, [getstatic,] invokespecial`: anything longer may hold a branch.
    const creation = starts[bytes[starts[n - 1] ?? 0] === GET_STATIC ? n - 3 : n - 2];
    if (factory === undefined || creation === undefined || bytes[creation] !== NEW) return;
    bytes.fill(NOP, creation, creation + 4);
    bytes[at] = INVOKE_STATIC;
    bytes.writeUInt16BE(factory, at + 1);
  });
}

function callOf({ owner, name, descriptor }: Reference): string {
  return `${owner}.${name}${descriptor.slice(0, descriptor.indexOf(")") + 1)}`;
}

function u2s(...values: number[]): Buffer {
  return Buffer.from(values.flatMap((value) => [value >> 8, value & 0xff]));
}
