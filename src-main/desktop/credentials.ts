import { type Dirent, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { anyOf } from '../model/any-of.ts';

/** Each is matched against a name with that of its folder before it. */
const CREDENTIAL_FOLDER = anyOf(
  /\/\.(ssh|aws|azure|gnupg|kube|docker|password-store|pki|mozilla|thunderbird|secrets)$/,
  /^\.config\/(gh|gcloud|google-chrome|chromium|BraveSoftware|microsoft-edge|vivaldi|mozilla)$/,
  /^share\/(keyrings|kwalletd|rummage)$|^snap\/(firefox|chromium|thunderbird)$/,
);
const CREDENTIAL_FILE = anyOf(
  /\/(\.env(rc|\.(?!(example|sample|template)$).+)?|[^/]+\.env)$/,
  /\/\.(netrc|npmrc|pypirc|pgpass|git-credentials|vault-token|my\.cnf|s3cfg|\w+_history)$/,
  /\/(id_(rsa|dsa|ecdsa|ed25519)(_sk)?|\.?credentials(\.(json|toml|ya?ml))?|secrets\.(json|toml|ya?ml))$/,
  // CI services put their token into a checkout's Git settings.
  /^(\.git\/config|\.m2\/settings(-security)?\.xml|\.gradle\/gradle\.properties|\.?composer\/auth\.json)$/,
);
/** Large trees of other people's code, and the kernel's. */
const NOT_SEARCHED = /\/(node_modules|(site|dist)-packages|__pycache__|\.git\/[^/]+)$|^\/(proc|sys|dev|usr)$/;
/** The search is breadth first, so in a larger tree it misses only the deepest folders. */
const MOST_FOLDERS = 5000;

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** A folder called `.env` is a Python environment. */
function isCredential(path: string): boolean {
  const tail = `${basename(dirname(path))}/${basename(path)}`;
  return CREDENTIAL_FILE.test(tail) ? !isFolder(path) : CREDENTIAL_FOLDER.test(tail);
}

/** The files and folders that go by the name of a credential, at or below `root`. */
export function credentialsIn(root: string, mostFolders = MOST_FOLDERS): string[] {
  if (isCredential(root)) return [root];
  const found: string[] = [];
  const folders = [root];
  for (const folder of folders.values().take(mostFolders)) {
    for (const entry of entriesOf(folder)) {
      const path = join(folder, entry.name);
      if (isCredential(path)) found.push(path);
      else if (entry.isDirectory() && !NOT_SEARCHED.test(path)) folders.push(path);
    }
  }
  return found;
}
