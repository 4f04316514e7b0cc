/** The package's version. Only copies of one version share a coordinator. */
export const VERSION = '0.3.0';
