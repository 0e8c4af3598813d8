// Icons, as paths to be stroked on a 24 by 24 grid. A page carries only those that it uses.

export const MENU = 'M4 7h16M4 12h16M4 17h16';
export const BACK = 'M15 5l-7 7 7 7';
export const CLOSE = 'M6 6l12 12M18 6L6 18';
export const PLAY = 'M8 5v14l11-7z';
export const UNDO = 'M9 14L4 9l5-5M4 9h10a5.5 5.5 0 010 11h-3';
export const RESTART = 'M20 4v5h-5M19.6 9A8 8 0 1020 13';
export const HINT = 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z';
export const SHUFFLE = 'M3 7h3c5 0 5 10 10 10h5M3 17h3c5 0 5-10 10-10h5M18 4l3 3-3 3M18 14l3 3-3 3';
export const HELP = 'M8.5 8.5a3.5 3.5 0 115.5 2.9c-1.3.9-2 1.4-2 3.1M12 19v.1';
export const SETTINGS = 'M4 7h8M18 7h2M4 17h2M12 17h8M15 4v6M9 14v6';
export const LEVELS = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
export const CHART = 'M6 20v-8M12 20V4M18 20V9';
export const CALENDAR = 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4';
export const HOME = 'M3 12l9-8 9 8M6 10v10h12V10';
export const LOCK = 'M6 11h12v9H6zM8 11V8a4 4 0 018 0v3';
export const TICK = 'M5 13l4 4L19 7';
export const STAR = 'M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z';
export const FIT = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';
export const SATCHEL = 'M5 8h14l1 12H4zM9 8V7a3 3 0 016 0v1M4.6 13c4 2 10.8 2 14.8 0M12 13v3';
