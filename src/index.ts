export * from '@shotbox/session';
