/** The app's icons, as SVG paths in a box of 24. */
export const ICONS = {
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  redo: 'm16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h4',
  shade: 'M5 5h14v14H5z',
  dot: 'M5 5h14v14H5zM12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2',
  trial: 'M5 5h14v14H5zM5 12l7-7M5 19 19 5M12 19l7-7',
  fill: 'M12 4c3 4 6 7 6 10a6 6 0 0 1-12 0c0-3 3-6 6-10z',
  eraser: 'm9 19-4.5-4.5a1.5 1.5 0 0 1 0-2L12 5l7 7-7 7zM8 9l7 7M9 19h11',
  zoomIn: 'M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14m5 12 4 4M8 11h6m-3-3v6',
  zoomOut: 'M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14m5 12 4 4M8 11h6',
  clock: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16m0 4v4l3 2',
  hint: 'M9 17v-2a6 6 0 1 1 6 0v2zM10 21h4',
  tick: 'm5 13 4 4L19 7',
  warning: 'M12 4 3 20h18zM12 10v4m0 3v.1',
  close: 'm6 6 12 12M18 6 6 18',
  eye: 'M3 12c5-8 13-8 18 0-5 8-13 8-18 0m9-2a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  print: 'M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z',
  outward: 'M10 6H5v13h13v-5M14 4h6v6m0-6-9 9',
  download: 'M12 4v11m-4-4 4 4 4-4M5 20h14',
  pencil: 'm4 20 1-5L16 4l4 4L9 19zM14 6l4 4',
  theme: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16m2-15v14m2-13v12m2-10v8',
  up: 'M12 19V5m-5 5 5-5 5 5',
  right: 'M5 12h14m-5-5 5 5-5 5',
  down: 'M12 5v14m-5-5 5 5 5-5',
  left: 'M19 12H5m5-5-5 5 5 5',
};

export type IconName = keyof typeof ICONS;
