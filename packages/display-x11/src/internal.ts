export { Guest } from './guest.js';
export { writeAuthority } from './server/authority.js';
export { describeProgram } from './windows/program.js';
export { prepareSocketFolder } from './server/socket.js';
