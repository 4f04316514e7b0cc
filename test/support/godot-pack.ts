// Writes packs as Godot's exporter does, in each of its three formats.
const u32 = (number: number) => Buffer.from(new Uint32Array([number]).buffer);
const u64 = (number: number) => Buffer.from(new BigUint64Array([BigInt(number)]).buffer);
const sized = (bytes: Buffer) => Buffer.concat([u32(bytes.length), bytes]);
const padded = (text: string) => {
  const bytes = Buffer.from(text);
  return Buffer.concat([sized(bytes), Buffer.alloc(-bytes.length & 3)]);
};

const ARROW_NUMBERS = { left: 15, up: 16, right: 17, down: 18 };

/** An input is an arrow's direction, a character, or a mouse button's number. */
function event(input: string | number, format: number) {
  const integer = (name: string, value: number) => [padded(name), u32(2), u32(value)];
  if (typeof input === 'number') {
    return [padded('InputEventMouseButton'), u32(1), ...integer('button_index', input)];
  }
  const special = ARROW_NUMBERS[input] + (format === 1 ? 1 << 24 : 1 << 22);
  const code = special || input.charCodeAt(0);
  const fields =
    format === 1
      ? integer('scancode', code)
      : [...integer('keycode', 0), ...integer('physical_keycode', code)];
  return [padded('InputEventKey'), u32(2), ...fields];
}

export type InputMap = Record<string, (string | number)[]>;

export function settings(actions: InputMap, format: number) {
  const entries = Object.entries(actions).flatMap(([name, inputs]) => [
    sized(Buffer.from(`input/${name}`)),
    sized(Buffer.concat(inputs.flatMap((input) => event(input, format)))),
  ]);
  return Buffer.concat([Buffer.from('ECFG'), u32(entries.length / 2), ...entries]);
}

/** The settings come after the other files, as in a real pack. */
export function pack(
  format: number,
  actions: InputMap,
  files: Record<string, Buffer | string> = {},
) {
  const all = Object.entries({ ...files, 'project.binary': settings(actions, format) }).map(
    ([path, content]) => ({ path: `res://${path}`, bytes: Buffer.from(content) }),
  );
  const list = (start: number) => {
    const entries = all.flatMap(({ path, bytes }) => {
      start += bytes.length;
      const rest = Buffer.alloc(format === 1 ? 16 : 20);
      return [sized(Buffer.from(path)), u64(start - bytes.length), u64(bytes.length), rest];
    });
    return Buffer.concat([u32(all.length), ...entries]);
  };
  const data = Buffer.concat(all.map(({ bytes }) => bytes));
  const head = [Buffer.from('GDPC'), u32(format), Buffer.alloc(12)];
  const reserved = Buffer.alloc(64);
  const listLength = list(0).length;
  if (format === 1) return Buffer.concat([...head, reserved, list(84 + listLength), data]);
  if (format === 2) {
    return Buffer.concat([...head, u32(0), u64(96 + listLength), reserved, list(0), data]);
  }
  return Buffer.concat([
    ...head,
    u32(0),
    u64(104),
    u64(104 + data.length),
    reserved,
    data,
    list(0),
  ]);
}
