export const MEGABYTE = 1024 * 1024;

/** For one submission, with its archives opened. */
export const MAX_TOTAL_MB = 64;
