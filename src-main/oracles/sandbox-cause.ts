import type { Finding, Suppression } from '../model/finding.ts';
import type { Grants } from '../model/program.ts';
import { anyOf } from '../model/any-of.ts';
import { PROBE_PACKAGE, callsBehind } from '../stacks/stack.ts';

interface Lack {
  /** Looked for in the messages of a finding and its causes. */
  symptom: RegExp;
  /** Looked for in the innermost call, for a runtime whose messages say little. */
  thrownIn?: RegExp;
  isGranted?(grants: Grants): boolean;
  advice: string;
}

const READ_ONLY = /Read-only file system|ReadOnlyFileSystemException|\bEROFS\b/;
/** A program may say it in its own words: that it could not write to a path, which is not a scratch folder. */
const COULD_NOT_WRITE =
  /(?<![^\n])(?!.*No such file)(?=.*(IOException|OSError|AccessDenied|PermissionError))(?=.*([Ss]av(e|ing)|[Ww]rit|[Cc]reat|mkdir|[Dd]enied)).*[\s'"]\/(?!tmp\b|run\/rummage\/(home|work)\b)\w/;

const LACKS: Lack[] = [
  {
    symptom: anyOf(READ_ONLY, COULD_NOT_WRITE),
    isGranted: ({ unconfined }) => unconfined,
    advice: 'The sandbox refused a write. To allow it, list the folder under target.grants.writable.',
  },
  {
    symptom: anyOf(
      /java\.net\.(UnknownHost|Connect|NoRouteToHost)Exception|UnresolvedAddressException|socket\.gaierror/,
      /Network is unreachable|failure in name resolution|Connection refused|TypeError: (Failed to fetch|fetch failed)/,
      /\b(ENETUNREACH|ECONNREFUSED|EAI_AGAIN|ENOTFOUND)\b/,
      /\bERR_(INTERNET_DISCONNECTED|NAME_NOT_RESOLVED|NAME_RESOLUTION|CONNECTION_REFUSED|ADDRESS_UNREACHABLE|NETWORK_)/,
    ),
    isGranted: ({ network, unconfined }) => network || unconfined,
    advice: 'The sandbox has no network. To allow it, set target.grants.network to true.',
  },
  {
    symptom: /java\.awt\.print\.Printer\w*Exception|javax\.print\.|No print(er| service)/i,
    thrownIn: /^(sun|javax)\.print\./,
    advice: 'There is no printer in the sandbox. List the event under exclude.',
  },
  {
    symptom:
      /Desktop API is not supported|is not supported on the current platform|Failed to (show|open) URI|Cannot run program "(xdg-|gnome-|kde-|sensible-|x-www-|firefox)|system tray is not supported/i,
    advice: 'There is no browser, file manager or tray on the private display. List the event under exclude.',
  },
  {
    symptom: /(Line|Midi)UnavailableException|No line matching interface|No (audio|sound) (device|card)/i,
    advice: 'There is no sound device in the sandbox. List the event under exclude.',
  },
  {
    symptom:
      /org\.freedesktop\.DBus\.Error\.(ServiceUnknown|NoServer|Spawn)|\bdconf-(CRITICAL|WARNING)|dbind-/,
    isGranted: ({ unconfined }) => unconfined,
    advice: "The desktop's services are out of the sandbox's reach. List the event under exclude.",
  },
];

/** The accessibility bridge of GTK complains of widgets that it is asked about as they go away. */
const BRIDGE_CRITICAL =
  /\batk_|\bspi_|atspi|at_spi|_accessible|_at_context|\bimpl_[Gg]et|ATK_IS_|gtk_notebook_get_tab_label:/;

/** What to tell the tester when the sandbox or the probe, and not the program, is the cause of a finding. */
export function sandboxCause(finding: Finding, grants: Grants): Suppression | undefined {
  const { kind, origin, message, stack } = finding;
  const frames = callsBehind(finding);
  if (
    frames.some(({ name }) => name.startsWith(PROBE_PACKAGE)) ||
    (origin === 'critical' && BRIDGE_CRITICAL.test(message))
  ) {
    return {
      reason: 'probe',
      explanation: "Rummage's own look at the widgets caused this. There is nothing to grant.",
    };
  }
  if (kind === 'hang') return undefined;
  const messages = [message, ...stack.split('\n').filter((line) => /^\S/.test(line))].join('\n');
  const shows = ({ symptom, thrownIn }: Lack) =>
    symptom.test(messages) || thrownIn?.test(frames[0]?.name ?? '');
  const lack = LACKS.find((each) => shows(each) && !each.isGranted?.(grants));
  return lack && { reason: 'sandbox', explanation: lack.advice };
}
