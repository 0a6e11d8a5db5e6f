// System V shared memory, which is what MIT-SHM takes without a descriptor being passed.

const privateKey = 0;
const createForOwner = 0o1600;
const removeWhenUnused = 0;

export interface SharedMemory extends Disposable {
  readonly id: number;
  /** Reading this after disposal would crash the process. */
  readonly bytes: Buffer;
}

/** The kernel frees it when the last process that has it ends, however that happens. Throws where there is none. */
export async function createSharedMemory(bytes: number): Promise<SharedMemory> {
  const { default: koffi } = await import('koffi');
  const libc = koffi.load(null);
  const shmget = libc.func('int shmget(int, size_t, int)') as (key: number, bytes: number, flags: number) => number;
  const shmat = libc.func('void *shmat(int, void *, int)') as (id: number, at: null, flags: number) => unknown;
  const shmctl = libc.func('int shmctl(int, int, void *)') as (id: number, command: number, data: null) => number;
  const shmdt = libc.func('int shmdt(void *)') as (address: unknown) => number;

  const id = shmget(privateKey, bytes, createForOwner);
  if (id < 0) throw new Error(`shmget failed with errno ${koffi.errno()}`);
  const address = shmat(id, null, 0);
  // Linux still lets the server attach it after this.
  shmctl(id, removeWhenUnused, null);
  if (BigInt.asIntN(32, koffi.address(address)) === -1n) throw new Error('shmat failed');
  return { id, bytes: Buffer.from(koffi.view(address, bytes)), [Symbol.dispose]: () => void shmdt(address) };
}
