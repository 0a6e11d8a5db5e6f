export * from '@shotbox/browser';
export * from '@shotbox/session';
