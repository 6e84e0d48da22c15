/** Made by thumbnails.config.ts. */
declare module 'virtual:thumbnails' {
  const scenes: Readonly<Record<string, import('../../src/scene/scene.ts').Scene>>;
  export default scenes;
}
