export { allCommands } from '../all-commands.js';
