export const HALVES = ['tuning', 'held-out'] as const;

/** Its name is that of its Debian package. */
export interface FieldProgram {
  name: string;
  /** The held-out half is run only for the figures, never while changing the search. */
  half: (typeof HALVES)[number];
  command: string[];
  /** The command that its package installs, if that has another name. */
  installs?: string;
}

/** Debian's JMeter does not start on Java 17 without it. */
const OPEN_X11 = 'JAVA_ARGS=--add-opens=java.desktop/sun.awt.X11=ALL-UNNAMED';

/** In each half, the first three are Swing programs, and the others GTK or Qt. */
export const FIELD_PROGRAMS: FieldProgram[] = [
  { name: 'jedit', half: 'tuning', command: ['jedit', '-noserver'] },
  { name: 'figtree', half: 'tuning', command: ['figtree'] },
  { name: 'sweethome3d', half: 'tuning', command: ['sweethome3d'] },
  { name: 'geany', half: 'tuning', command: ['geany'] },
  { name: 'mate-calc', half: 'tuning', command: ['mate-calc'] },
  { name: 'librecad', half: 'tuning', command: ['librecad'] },
  { name: 'jmeter', half: 'held-out', command: ['env', OPEN_X11, 'jmeter'] },
  { name: 'logisim', half: 'held-out', command: ['java', '-jar', '/usr/bin/logisim'] },
  { name: 'weka', half: 'held-out', command: ['weka'] },
  { name: 'gnumeric', half: 'held-out', command: ['gnumeric'] },
  { name: 'umbrello', half: 'held-out', command: ['umbrello5'], installs: 'umbrello5' },
  { name: 'kolourpaint', half: 'held-out', command: ['kolourpaint'] },
];
