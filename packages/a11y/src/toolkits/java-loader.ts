// Java refuses to open a window if a class that it is told to load for accessibility fails, and the ATK wrapper fails in
// a runtime that is too old or has been cut down. So Java is told to load the class below instead.
//
// The wrapper also listens to every cell that it is asked for, and Swing passes each such listener on to the one widget
// that paints all cells, for good. Every repaint of a table that has been read is then reported hundreds of times over,
// and its program grinds to a halt. So the class stands in for the wrapper's listener, and passes each event on once.
//
//   public class ShotboxAccessibility implements PropertyChangeListener {
//     Object listener, last;
//     public ShotboxAccessibility() {
//       try {
//         Class<?> wrapper = Class.forName("org.GNOME.Accessibility.AtkWrapper");
//         try {
//           Field field = wrapper.getDeclaredField("propertyChangeListener");
//           field.setAccessible(true);
//           listener = field.get(null);
//           field.set(null, this);
//         } catch (Throwable otherVersion) {}
//         wrapper.newInstance();
//       } catch (Throwable failure) { failure.printStackTrace(); }
//     }
//     public void propertyChange(PropertyChangeEvent event) {
//       if (event == last) return;
//       last = event;
//       ((PropertyChangeListener) listener).propertyChange(event);
//     }
//   }
//
// It is assembled here, as chapter 4 of the Java Virtual Machine Specification has it, so that no compiler is needed.

export const loaderClass = 'ShotboxAccessibility';

type Bytes = number[];

const u2 = (value: number): Bytes => [value >> 8, value & 0xff];
const u4 = (value: number): Bytes => [...u2(value >>> 16), ...u2(value & 0xffff)];
const counted = (items: Bytes[]): Bytes => [...u2(items.length), ...items.flat()];

/** The last version that needs no stack map for a handler or a jump. Every Java since 5 loads it. */
const version = 49;
const tags = { utf8: 1, class: 7, string: 8, field: 9, method: 10, interfaceMethod: 11, nameAndType: 12 };
// prettier-ignore
const op = {
  null: 0x01, true: 0x04, ldcWide: 0x13, this: 0x2a, load1: 0x2b, load2: 0x2c, store1: 0x4c, store2: 0x4d, pop: 0x57,
  ifOther: 0xa6, return: 0xb1, getField: 0xb4, putField: 0xb5, virtual: 0xb6, special: 0xb7, static: 0xb8, interface: 0xb9,
  cast: 0xc0,
};
const access = { public: 0x1, super: 0x20 };
const [object, text] = ['Ljava/lang/Object;', 'Ljava/lang/String;'];
const [listener, takesEvent] = ['java/beans/PropertyChangeListener', '(Ljava/beans/PropertyChangeEvent;)V'];

export function loaderClassFile(): Uint8Array {
  const pool: Bytes[] = [];
  const constant = (tag: number, ...parts: Bytes[]): Bytes => u2(pool.push([tag, ...parts.flat()]));
  const utf8 = (words: string): Bytes => constant(tags.utf8, u2(words.length), [...Buffer.from(words)]);
  const classRef = (name: string): Bytes => constant(tags.class, utf8(name));
  const member = (tag: number, owner: string, name: string, type: string): Bytes =>
    constant(tag, classRef(owner), constant(tags.nameAndType, utf8(name), utf8(type)));
  const call = (how: number, owner: string, name: string, type: string): Bytes => [
    how,
    ...member(tags.method, `java/lang/${owner}`, name, type),
  ];
  const field = (how: number, name: string): Bytes => [how, ...member(tags.field, loaderClass, name, object)];
  const string = (words: string): Bytes => [op.ldcWide, ...constant(tags.string, utf8(words))];
  /** Each of `tried` is the first of some parts and the one after their last, which handles what they throw. */
  const method = (name: string, type: string, parts: Bytes[], tried: [number, number][] = []): Bytes => {
    const startOf = (part: number): Bytes => u2(parts.slice(0, part).flat().length);
    const handlers = tried.map(([from, to]) => [startOf(from), startOf(to), startOf(to), u2(0)].flat());
    const [maxStack, maxLocals, code] = [u2(3), u2(3), parts.flat()];
    const body = [maxStack, maxLocals, u4(code.length), code, counted(handlers), counted([])].flat();
    return [u2(access.public), utf8(name), utf8(type), counted([[utf8('Code'), u4(body.length), body].flat()])].flat();
  };

  const start = [op.this, ...call(op.special, 'Object', '<init>', '()V')];
  const load = [
    ...string('org.GNOME.Accessibility.AtkWrapper'),
    ...[...call(op.static, 'Class', 'forName', `(${text})Ljava/lang/Class;`), op.store1],
  ];
  const standIn = [
    ...[op.load1, ...string('propertyChangeListener')],
    ...[...call(op.virtual, 'Class', 'getDeclaredField', `(${text})Ljava/lang/reflect/Field;`), op.store2],
    ...[op.load2, op.true, ...call(op.virtual, 'reflect/Field', 'setAccessible', '(Z)V')],
    ...[op.this, op.load2, op.null, ...call(op.virtual, 'reflect/Field', 'get', `(${object})${object}`)],
    ...field(op.putField, 'listener'),
    ...[op.load2, op.null, op.this, ...call(op.virtual, 'reflect/Field', 'set', `(${object}${object})V`)],
    // In place of what was thrown, for the next part to drop.
    op.null,
  ];
  const make = [op.pop, op.load1, ...call(op.virtual, 'Class', 'newInstance', `()${object}`), op.pop, op.return];
  const report = [...call(op.virtual, 'Throwable', 'printStackTrace', '()V'), op.return];
  const passOn = [
    ...[op.load1, op.this, ...field(op.getField, 'last'), op.ifOther, ...u2(4), op.return],
    ...[op.this, op.load1, ...field(op.putField, 'last')],
    ...[op.this, ...field(op.getField, 'listener'), op.cast, ...classRef(listener), op.load1],
    ...[op.interface, ...member(tags.interfaceMethod, listener, 'propertyChange', takesEvent), 2, 0, op.return],
  ];
  const methods = counted([
    method(
      '<init>',
      '()V',
      [start, load, standIn, make, report],
      [
        [2, 3],
        [1, 4],
      ],
    ),
    method('propertyChange', takesEvent, [passOn]),
  ]);
  const fields = counted(['listener', 'last'].map((name) => [u2(0), utf8(name), utf8(object), counted([])].flat()));
  const names = [u2(access.public | access.super), classRef(loaderClass), classRef('java/lang/Object')];
  const interfaces = counted([classRef(listener)]);
  const header = [u4(0xca_fe_ba_be), u2(0), u2(version), u2(pool.length + 1), ...pool];
  return Uint8Array.from([...header, ...names, interfaces, fields, methods, counted([])].flat());
}
