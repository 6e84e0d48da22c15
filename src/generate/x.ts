export const X: any = {};
