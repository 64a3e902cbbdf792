export const dialogue = {};
