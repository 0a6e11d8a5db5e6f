export { ShotboxError, type ErrorCode } from '@shotbox/core';
