export { Guest } from './guest.js';
export { writeAuthority } from './server/authority.js';
export { describeProgram } from './windows/program.js';
export { windowGone } from './windows/windows.js';
export { prepareSocketFolder } from './server/socket.js';
