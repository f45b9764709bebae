import { anyOf } from '../../model/any-of.ts';
import type { Grants } from '../../model/program.ts';
import type { SuppressionRule } from './suppression-rule.ts';

interface Lack {
  /** Looked for in the messages of a finding and its causes. */
  symptom: RegExp;
  /** Looked for in the innermost call, for a runtime whose messages say little. */
  thrownIn?: RegExp;
  /** Whether the program had what it asked for, so that the sandbox is not to blame. */
  isGranted(grants: Grants, messages: string): boolean;
  advice: string;
}

const READ_ONLY = /Read-only file system|\bEROFS\b/;
/** A program may say it in its own words: that it could not write to a path, which is not a scratch folder. */
const COULD_NOT_WRITE =
  /(?<![^\n])(?!.*No such file)(?=.*(IOException|OSError|AccessDenied|PermissionError))(?=.*([Ss]av(e|ing)|[Ww]rit|[Cc]reat|mkdir)).*[\s'"]\/(?!tmp\b|run\/rummage\/(home|work)\b)\w/;

const NO_NETWORK = 'The sandbox has no network. To allow it, set target.grants.network to true.';
/** A file in a scratch folder, where a download would have gone. */
const MISSING_DOWNLOAD = /(FileNotFound|NoSuchFile|ENOENT).*[\s'"]\/(tmp|run\/rummage\/home)\//;

const LACKS: Lack[] = [
  {
    symptom: anyOf(READ_ONLY, COULD_NOT_WRITE),
    isGranted: ({ unconfined, writable }, messages) =>
      unconfined || writable.some((folder) => messages.includes(`${folder}/`)),
    advice: 'The sandbox refused a write. To allow it, list the folder under target.grants.writable.',
  },
  {
    symptom: anyOf(
      /java\.net\.(UnknownHost|Connect|NoRouteToHost)Exception|UnresolvedAddressException|socket\.gaierror/,
      /Network is unreachable|failure in name resolution|Connection refused|TypeError: (Failed to fetch(?!.* file:)|fetch failed)/,
      /\b(ENETUNREACH|ECONNREFUSED|EAI_AGAIN|ENOTFOUND)\b/,
      /\bERR_(INTERNET_DISCONNECTED|NAME_NOT_RESOLVED|NAME_RESOLUTION|CONNECTION_REFUSED|ADDRESS_UNREACHABLE|NETWORK_)/,
    ),
    isGranted: ({ network, unconfined }) => network || unconfined,
    advice: NO_NETWORK,
  },
  {
    symptom: /java\.awt\.print\.Printer\w*Exception|javax\.print\.|No print(er| service)/i,
    thrownIn: /^(sun|javax)\.print\./,
    isGranted: ({ unconfined }) => unconfined,
    advice: 'There is no printer in the sandbox. List the event under exclude.',
  },
  {
    symptom:
      /Desktop API is not supported|action is not supported on the current platform|Failed to (show|open) URI|Cannot run program "(xdg-|gnome-|kde-|sensible-|x-www-|firefox)|No (web )?browser (was )?found|system tray is not supported/i,
    isGranted: ({ unconfined, visibleDesktop }) => unconfined && visibleDesktop,
    advice: 'There is no browser, file manager or tray on the private display. List the event under exclude.',
  },
  {
    symptom: /(Line|Midi)UnavailableException|No line matching interface|No (audio|sound) (device|card)/i,
    isGranted: ({ unconfined }) => unconfined,
    advice: 'There is no sound device in the sandbox. List the event under exclude.',
  },
  {
    symptom:
      /org\.freedesktop\.DBus\.Error\.(ServiceUnknown|NoServer|Spawn)|\bdconf-(CRITICAL|WARNING)|dbind-/,
    isGranted: ({ unconfined }) => unconfined,
    advice: "The desktop's services are out of the sandbox's reach. List the event under exclude.",
  },
];

/** The program asked for something that the sandbox withholds. */
export const sandbox: SuppressionRule = (
  { kind, origin, message, stack, frames = [] },
  { grants, earlier },
) => {
  if (kind === 'hang') return undefined;
  if (origin === 'printed' && earlier.has(NO_NETWORK) && MISSING_DOWNLOAD.test(message))
    return { reason: 'sandbox', explanation: `The file is missing after a failed download. ${NO_NETWORK}` };
  const messages = [message, ...stack.split('\n').filter((line) => /^\S/.test(line))].join('\n');
  const shows = ({ symptom, thrownIn }: Lack) =>
    symptom.test(messages) || thrownIn?.test(frames[0]?.name ?? '');
  const lack = LACKS.find((each) => shows(each) && !each.isGranted(grants, messages));
  return lack && { reason: 'sandbox', explanation: lack.advice };
};
