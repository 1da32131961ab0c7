/** The command line is wrong. */
export class UsageError extends Error {}

/** The job cannot be done as asked, and the folder is as it was. */
export class Refusal extends Error {}
