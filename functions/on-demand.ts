// The heavy parts are imported when they are first needed. Spam, an idle sweep and a stale timer need none of them,
// and for a real mail they can load while S3 answers.

export const reader = (): Promise<typeof import("./inbound/read.ts")> => import("./inbound/read.ts");
export const decider = (): Promise<typeof import("../domain/decide.ts")> => import("../domain/decide.ts");
export const sender = (): Promise<typeof import("./turn/send.ts")> => import("./turn/send.ts");
export const frontDesk = (): Promise<typeof import("./inbound/route-desk.ts")> => import("./inbound/route-desk.ts");
