export function readAsset(name: string): Uint8Array;
