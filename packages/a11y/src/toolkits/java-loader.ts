// Java refuses to open a window if a class that it is told to load for accessibility fails, and the ATK wrapper fails in
// a runtime that is too old or has been cut down. So Java is told to load this class instead:
//
//   public class ShotboxAccessibility {
//     public ShotboxAccessibility() {
//       try { Class.forName("org.GNOME.Accessibility.AtkWrapper").newInstance(); }
//       catch (Throwable failure) { failure.printStackTrace(); }
//     }
//   }
//
// It is assembled here, as chapter 4 of the Java Virtual Machine Specification has it, so that no compiler is needed.

export const loaderClass = 'ShotboxAccessibility';

const u2 = (value: number): number[] => [value >> 8, value & 0xff];
const u4 = (value: number): number[] => [...u2(value >>> 16), ...u2(value & 0xffff)];

/** The last version that needs no stack map for a handler. Every Java since 5 loads it. */
const version = 49;
const tags = { utf8: 1, class: 7, string: 8, method: 10, nameAndType: 12 };
const op = { this: 0x2a, ldcWide: 0x13, pop: 0x57, return: 0xb1, virtual: 0xb6, special: 0xb7, static: 0xb8 };
const access = { public: 0x1, super: 0x20 };

export function loaderClassFile(): Uint8Array {
  const pool: number[][] = [];
  const constant = (tag: number, ...parts: number[][]): number[] => u2(pool.push([tag, ...parts.flat()]));
  const utf8 = (text: string): number[] => constant(tags.utf8, u2(text.length), [...Buffer.from(text)]);
  const classRef = (name: string): number[] => constant(tags.class, utf8(name));
  const call = (how: number, owner: string, name: string, type: string): number[] => [
    how,
    ...constant(tags.method, classRef(`java/lang/${owner}`), constant(tags.nameAndType, utf8(name), utf8(type))),
  ];

  const start = [op.this, ...call(op.special, 'Object', '<init>', '()V')];
  const tried = [
    ...[op.ldcWide, ...constant(tags.string, utf8('org.GNOME.Accessibility.AtkWrapper'))],
    ...call(op.static, 'Class', 'forName', '(Ljava/lang/String;)Ljava/lang/Class;'),
    ...call(op.virtual, 'Class', 'newInstance', '()Ljava/lang/Object;'),
    ...[op.pop, op.return],
  ];
  const code = [...start, ...tried, ...call(op.virtual, 'Throwable', 'printStackTrace', '()V'), op.return];
  const caughtAt = start.length + tried.length;
  const [none, one] = [u2(0), u2(1)];
  const handlers = [one, u2(start.length), u2(caughtAt), u2(caughtAt), classRef('java/lang/Throwable')];
  const [maxStack, maxLocals] = [one, one];
  const body = [maxStack, maxLocals, u4(code.length), code, ...handlers, none].flat();
  const constructor = [u2(access.public), utf8('<init>'), utf8('()V'), one, utf8('Code'), u4(body.length), body];
  const names = [u2(access.public | access.super), classRef(loaderClass), classRef('java/lang/Object')];
  const [interfaces, fields, methods, attributes] = [none, none, [one, ...constructor].flat(), none];
  const header = [u4(0xca_fe_ba_be), none, u2(version), u2(pool.length + 1), ...pool];
  return Uint8Array.from([...header, ...names, interfaces, fields, methods, attributes].flat());
}
