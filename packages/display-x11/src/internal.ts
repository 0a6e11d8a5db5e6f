export { Guest } from './guest.js';
export { writeAuthority } from './server/authority.js';
export { describeProgram } from './windows/program.js';
export { prepareSocketFolder, socketFolder } from './server/socket.js';
