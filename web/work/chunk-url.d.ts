// See worker-chunk.config.ts.
declare module 'chunk-url:*' {
  const url: string;
  export default url;
}
