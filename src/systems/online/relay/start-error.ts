// Why a relay cannot start, when the cause lies outside it. The message gives the cure, and is shown with no stack trace.

export class StartError extends Error {}
