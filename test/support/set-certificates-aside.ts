/**
 * Node reads `NODE_EXTRA_CA_CERTS` at every start, which can triple the time that it takes, and most tests start several
 * Node processes. Only npm needs them, and gets them back from `certificates` in install.ts.
 */
export default function setCertificatesAside() {
  if (process.env.NODE_EXTRA_CA_CERTS) process.env.SHOTBOX_TEST_CA_CERTS = process.env.NODE_EXTRA_CA_CERTS;
  delete process.env.NODE_EXTRA_CA_CERTS;
}
